#include "viewer/panels/widgets.h"

#include <imgui_stdlib.h>

namespace ashlar::widgets {

namespace {

/// Moves to a cell of a grid, and returns its width.
float gridCell(std::size_t number, std::size_t columns, float rowWidth) {
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  if (number % columns != 0) ImGui::SameLine();
  return std::floor((rowWidth + gap) / static_cast<float>(columns)) - gap;
}

/// One line if it fits, or else two, broken after the hyphen nearest the middle.
std::vector<std::string> captionLines(const std::string& caption, float width) {
  const std::size_t gap = nearestMiddle(caption, '-');
  if (gap == std::string::npos || ImGui::CalcTextSize(caption.c_str()).x <= width) return {caption};
  return {caption.substr(0, gap + 1), caption.substr(gap + 1)};
}

}  // namespace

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

bool section(const char* title) {
  ImGui::Spacing();
  ImGui::PushFont(boldFont());
  const bool isOpen = ImGui::CollapsingHeader(title, ImGuiTreeNodeFlags_DefaultOpen);
  ImGui::PopFont();
  return isOpen;
}

void trailing(std::string_view words) {
  ImGui::SameLine();
  const float spare = ImGui::GetContentRegionAvail().x - ImGui::CalcTextSize(std::string(words).c_str()).x;
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, spare));
  faintText(words);
}

std::optional<std::string_view> choose(Session& session, const char* id, std::string_view shown,
                                       std::span<const std::string_view> choices, float width) {
  std::optional<std::string_view> chosen;
  ImGui::SetNextItemWidth(width);
  if (!ImGui::BeginCombo(id, std::string(shown).c_str(), ImGuiComboFlags_HeightLarge)) return chosen;
  for (const std::string_view& choice : choices) {
    ImGui::PushID(static_cast<int>(&choice - choices.data()));
    if (ImGui::Selectable(std::string(choice).c_str(), choice == shown)) chosen = choice;
    name(session, fmt::format("choice:{}", choice));
    ImGui::PopID();
  }
  if (session.isEscaping) ImGui::CloseCurrentPopup();
  ImGui::EndCombo();
  return chosen;
}

bool gridButton(Session& session, std::string_view label, std::size_t number, std::size_t columns, float rowWidth,
                bool isOn) {
  const float width = gridCell(number, columns, rowWidth);
  ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(isOn ? ImGuiCol_TabActive : ImGuiCol_Button));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  const bool isPressed = ImGui::Button(std::string(label).c_str(), {width, 0});
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  name(session, "button:" + std::string(label));
  return isPressed;
}

void heading(std::string_view words) {
  ImGui::Spacing();
  ImGui::PushFont(boldFont());
  text(words);
  ImGui::PopFont();
}

std::optional<std::string> field(const char* id, std::string shown) {
  // The toolkit gives the text only in frames where it changes, and one field at a time has the keyboard.
  static std::string typed;
  if (ImGui::InputText(id, &shown, ImGuiInputTextFlags_AutoSelectAll)) typed = shown;
  return ImGui::IsItemDeactivatedAfterEdit() ? std::optional(typed) : std::nullopt;
}

bool cross(Session& session, std::string_view key) {
  const float side = ImGui::GetFrameHeight();
  ImGui::SameLine();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - side);
  const bool isPressed = ImGui::Button("×", {side, side});
  name(session, fmt::format("remove:{}", key));
  return isPressed;
}

ImTextureID textureId(GLuint texture) { return std::bit_cast<ImTextureID>(std::uintptr_t{texture}); }

bool tile(Session& session, const Tile& tile, const std::function<GLuint()>& texture) {
  const float width = std::max(1.0F, gridCell(tile.number, tile.columns, tile.rowWidth));
  const std::string caption(tile.caption);
  const ImVec2 low = ImGui::GetCursorScreenPos();
  const ImVec2 high(low.x + width, low.y + std::round(width * tile.tallness));
  const std::vector<std::string> lines = captionLines(caption, width);
  const float captionHeight = scaled(4) + (static_cast<float>(lines.size()) * ImGui::GetTextLineHeight());
  ImGui::PushID(static_cast<int>(tile.number));
  const bool isPressed = ImGui::InvisibleButton("tile", {width, high.y - low.y + captionHeight});
  ImGui::PopID();
  if (!ImGui::IsItemVisible()) return false;
  name(session, "tile:" + caption);
  ImDrawList& pen = *ImGui::GetWindowDrawList();
  pen.AddRectFilled(low, high, ImGui::GetColorU32(ImGuiCol_FrameBg));
  if (const GLuint picture = texture(); picture != 0) pen.AddImage(textureId(picture), low, high);
  if (tile.isOn || ImGui::IsItemHovered())
    pen.AddRect(low, high, packed(theme::kAccent), 0, ImDrawFlags_None, scaled(3));
  pen.PushClipRect(low, ImGui::GetItemRectMax(), true);
  float y = high.y + scaled(2);
  bool isCut = false;
  for (const std::string& line : lines) {
    const float spare = width - ImGui::CalcTextSize(line.c_str()).x;
    pen.AddText({low.x + std::max(0.0F, std::round(spare / 2)), y}, ImGui::GetColorU32(ImGuiCol_Text), line.c_str());
    y += ImGui::GetTextLineHeight();
    isCut |= spare < 0;
  }
  pen.PopClipRect();
  if (isCut) tooltip(caption, "");
  return isPressed;
}

bool row(std::string_view words, bool isSelected, ImGuiSelectableFlags flags) {
  // Drawn apart from the selectable, whose label would give "##" a meaning.
  const std::string shown(words);
  const ImVec2 at = ImGui::GetCursorScreenPos();

  ImGui::PushID(shown.c_str());
  ImGui::PushStyleColor(ImGuiCol_Header, ImGui::GetColorU32(ImGuiCol_HeaderActive));
  if (flags == ImGuiSelectableFlags_SpanAllColumns) {
    // A table sizes its column by what is in it.
    ImGui::Dummy({ImGui::CalcTextSize(shown.c_str()).x, 0});
    ImGui::SetCursorScreenPos(at);
  }
  const bool isClicked = ImGui::Selectable("##row", isSelected, flags);
  ImGui::PopStyleColor();
  ImGui::PopID();
  ImGui::GetWindowDrawList()->AddText(at, ImGui::GetColorU32(ImGuiCol_Text), shown.c_str());
  return isClicked;
}

bool disclosure(bool isOpen) {
  const float side = ImGui::GetTextLineHeight();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const bool isClicked = ImGui::InvisibleButton("open", {side, side});
  const auto at = [&](float along, float across) {
    return isOpen ? ImVec2(corner.x + (across * side), corner.y + (along * side))
                  : ImVec2(corner.x + (along * side), corner.y + ((1 - across) * side));
  };
  ImGui::GetWindowDrawList()->AddTriangleFilled(at(0.3F, 0.2F), at(0.3F, 0.8F), at(0.75F, 0.5F), packed(theme::kFaint));
  return isClicked;
}

void longList(std::size_t count, std::optional<std::size_t> toShow, const std::function<void(std::size_t)>& drawLine) {
  if (toShow) {
    const float y = ImGui::GetCursorPosY() + (static_cast<float>(*toShow) * ImGui::GetTextLineHeightWithSpacing());
    ImGui::SetScrollY(y - (ImGui::GetWindowHeight() / 2));
  }
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(count));
  while (clipper.Step()) {
    for (int line = clipper.DisplayStart; line < clipper.DisplayEnd; ++line) {
      ImGui::PushID(line);
      drawLine(static_cast<std::size_t>(line));
      ImGui::PopID();
    }
  }
}

bool isDragging() {
  return ImGui::IsMouseDragging(ImGuiMouseButton_Left) || ImGui::IsMouseDragging(ImGuiMouseButton_Right) ||
         ImGui::IsMouseDragging(ImGuiMouseButton_Middle);
}

bool canvas(const char* id, ImVec2 size) {
  const bool isReleased = ImGui::InvisibleButton(
      id, size,
      ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
  const ImGuiIO& io = ImGui::GetIO();
  return isReleased && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
         io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] < io.MouseDragThreshold * io.MouseDragThreshold;
}

void name(Session& session, std::string control) {
  if (!ImGui::IsItemVisible()) return;
  const ImVec2 low = ImGui::GetItemRectMin();
  const ImVec2 high = ImGui::GetItemRectMax();
  session.controls[std::move(control)] = {{low.x, low.y}, {high.x, high.y}};
}

}  // namespace ashlar::widgets
