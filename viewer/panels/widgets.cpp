#include "viewer/panels/widgets.h"

namespace ashlar::widgets {

void text(std::string_view words) {
  const std::string terminated(words);
  ImGui::TextUnformatted(terminated.c_str());
}

void text(std::string_view words, Colour colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, packed(colour));
  text(words);
  ImGui::PopStyleColor();
}

void faintText(std::string_view words) { text(words, theme::kFaint); }

void wrapped(std::string_view words, Colour colour) {
  ImGui::PushTextWrapPos(0);
  text(words, colour);
  ImGui::PopTextWrapPos();
}

void tooltip(std::string_view title, std::string_view body, std::string_view footnote) {
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyItemActive()) return;
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(scaled(320));
  ImGui::PushFont(boldFont());
  text(title);
  ImGui::PopFont();
  if (!body.empty()) text(body);
  if (!footnote.empty()) faintText(footnote);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
  ImGui::PopStyleVar();
}

bool section(const char* title, bool startsOpen) {
  ImGui::Spacing();
  ImGui::PushFont(boldFont());
  const bool isOpen =
      ImGui::CollapsingHeader(title, startsOpen ? ImGuiTreeNodeFlags_DefaultOpen : ImGuiTreeNodeFlags_None);
  ImGui::PopFont();
  return isOpen;
}

void trailing(std::string_view words) {
  ImGui::SameLine();
  const float spare = ImGui::GetContentRegionAvail().x - ImGui::CalcTextSize(std::string(words).c_str()).x;
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, spare));
  faintText(words);
}

std::optional<std::string_view> choose(const char* id, std::string_view shown,
                                       std::span<const std::string_view> choices, float width) {
  std::optional<std::string_view> chosen;
  ImGui::SetNextItemWidth(width);
  if (!ImGui::BeginCombo(id, std::string(shown).c_str(), ImGuiComboFlags_HeightLarge)) return chosen;
  for (const std::string_view& choice : choices) {
    ImGui::PushID(static_cast<int>(&choice - choices.data()));
    if (ImGui::Selectable(std::string(choice).c_str(), choice == shown)) chosen = choice;
    ImGui::PopID();
  }
  ImGui::EndCombo();
  return chosen;
}

void name(Session& session, std::string control) {
  if (!ImGui::IsItemVisible()) return;
  const ImVec2 low = ImGui::GetItemRectMin();
  const ImVec2 high = ImGui::GetItemRectMax();
  session.controls[std::move(control)] = {{low.x, low.y}, {high.x, high.y}};
}

}  // namespace ashlar::widgets
