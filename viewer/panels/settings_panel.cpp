#include "viewer/panels/settings_panel.h"

#include <fmt/core.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <random>

#include "core/io/settings_json.h"
#include "core/settings/values.h"
#include "viewer/panels/widgets.h"

namespace ashlar {
namespace {

constexpr float kLabelWidth = 128;
constexpr float kFieldWidth = 76;
constexpr float kDimmedAlpha = 0.38F;

bool matches(const SettingRow& row, std::string_view search) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  return search.empty() || std::ranges::any_of(std::array{row.label, row.key, row.help}, [&](std::string_view text) {
           return !std::ranges::search(text, search, {}, lower, lower).empty();
         });
}

void drawPadlock(Session& session, const SettingRow& row) {
  const float side = ImGui::GetFrameHeight();
  const bool isLocked = session.lockedKeys.contains(row.key);
  if (ImGui::InvisibleButton("lock", {0.6F * side, side}) && session.lockedKeys.erase(row.key) == 0)
    session.lockedKeys.insert(row.key);
  widgets::name(session, fmt::format("lock:{}", row.key));
  widgets::tooltip(isLocked ? "Locked" : "Lock", "Randomize leaves a locked setting alone.");
  const ImVec2 corner = ImGui::GetItemRectMin();
  const auto at = [&](float x, float y) { return ImVec2(corner.x + (x * side), corner.y + (y * side)); };
  const ImU32 colour = packed(isLocked ? theme::kCaution : theme::kFaint.faded(ImGui::IsItemHovered() ? 1 : 0.25F));
  ImGui::GetWindowDrawList()->AddRectFilled(at(0.06F, 0.48F), at(0.48F, 0.76F), colour);
  ImGui::GetWindowDrawList()->PathArcTo(at(0.27F, 0.42F), 0.13F * side, 2.7F, isLocked ? 6.7F : 5.8F, 10);
  ImGui::GetWindowDrawList()->PathStroke(colour, ImDrawFlags_None, 0.06F * side);
  ImGui::SameLine(0, scaled(3));
}

/// An arrow that curls back. It keeps its place when there is nothing to reset, so that rows stay aligned.
bool resetButton(bool isChanged) {
  const float side = ImGui::GetFrameHeight();
  const bool isPressed = ImGui::InvisibleButton("reset", {0.8F * side, side});
  if (!isChanged) return false;
  const ImVec2 corner = ImGui::GetItemRectMin();
  const ImVec2 centre(corner.x + (0.4F * side), corner.y + (0.52F * side));
  const float radius = 0.21F * side;
  const ImU32 colour = ImGui::GetColorU32(ImGui::IsItemHovered() ? ImGuiCol_CheckMark : ImGuiCol_TextDisabled);
  ImDrawList& pen = *ImGui::GetWindowDrawList();
  pen.PathArcTo(centre, radius, -1.7F, 3.1F, 16);
  pen.PathStroke(colour, ImDrawFlags_None, 0.07F * side);
  const float top = centre.y - radius;
  pen.AddTriangleFilled({centre.x - radius, top}, {centre.x, top - (0.7F * radius)}, {centre.x, top + (0.7F * radius)},
                        colour);
  return isPressed;
}

std::string withUnit(const SettingRow& row, double value) {
  std::string_view unit = row.unit;
  if (value == 1 && unit.ends_with('s')) unit.remove_suffix(1);
  return fmt::format("{:.{}f} {}", value, row.field.type == SettingType::Real ? 2 : 0, unit);
}

/// What was typed, less the unit if that was typed too.
SettingValue typedValue(const SettingRow& row, std::string typed) {
  // No real setting reaches a thousand, so a comma in one is a decimal comma.
  if (row.field.type == SettingType::Real) std::ranges::replace(typed, ',', '.');
  const std::string_view text = typed;
  const std::size_t digitsEnd = text.find_last_of("0123456789") + 1;
  const std::size_t unitStart = std::min(text.size(), text.find_first_not_of(' ', digitsEnd));
  const std::string_view unit = text.substr(unitStart, text.find_last_not_of(' ') + 1 - unitStart);
  return valueFromText(row.unit.starts_with(unit) ? text.substr(0, digitsEnd) : text);
}

std::optional<SettingValue> drawNumberField(Session& session, const SettingRow& row, double value, float width) {
  ImGui::SetNextItemWidth(width);
  const std::optional<std::string> typed = widgets::field("##field", withUnit(row, value));
  widgets::name(session, fmt::format("field:{}", row.key));
  // Escape puts the shown text back, and that may be a rounded value.
  return !typed || typed == withUnit(row, value) ? std::nullopt : std::optional(typedValue(row, *typed));
}

void explain(const Session& session, const SettingRow& row) {
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return;
  const Workspace& workspace = session.workspace;
  const std::string range = row.isNumber() ? fmt::format("Takes {}. ", describeLegal(row, workspace.settings())) : "";
  widgets::tooltip(
      row.key,
      fmt::format("{}{}", row.help,
                  workspace.hasEffect(row) ? "" : "\nIt has no effect with the other settings as they are."),
      fmt::format("{}Default: {}.", range, toText(row.field.get(Settings{}))));
}

void drawAdjustments(Session& session, std::string_view key) {
  for (const Adjustment& adjustment : session.workspace.plan().adjustments) {
    if (adjustment.key != key) continue;
    ImGui::Indent(scaled(kLabelWidth));
    widgets::wrapped(describe(adjustment), theme::kCaution);
    widgets::name(session, "adjustment:" + adjustment.key);
    ImGui::Unindent(scaled(kLabelWidth));
  }
}

}  // namespace

std::optional<SettingValue> SettingsPanel::drawSlider(Session& session, const SettingRow& row, double value,
                                                      float width) {
  // A typed value beyond the usual range stretches the slider to reach it.
  const Range range = dragged_ == &row
                          ? draggedRange_
                          : Range{std::min(value, row.sliderRange().low), std::max(value, row.sliderRange().high)};
  double dragged = value;
  ImGui::SetNextItemWidth(width);
  const bool isMoved = ImGui::SliderScalar("##slider", ImGuiDataType_Double, &dragged, &range.low, &range.high, "",
                                           ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
  widgets::name(session, std::string(row.key));
  if (ImGui::IsItemActive()) {
    dragged_ = &row;
    draggedRange_ = range;
  } else if (dragged_ == &row) {
    dragged_ = nullptr;
  }
  return isMoved ? std::optional(row.rounded(dragged)) : std::nullopt;
}

std::optional<SettingValue> SettingsPanel::drawControl(Session& session, const SettingRow& row, float width) {
  const Settings& settings = session.workspace.settings();
  const SettingValue value = row.field.get(settings);
  if (const auto* number = std::get_if<double>(&value)) {
    const auto dragged =
        drawSlider(session, row, *number, width - scaled(kFieldWidth) - ImGui::GetStyle().ItemSpacing.x);
    ImGui::SameLine();
    const auto typed = drawNumberField(session, row, *number, scaled(kFieldWidth));
    return dragged ? dragged : typed;
  }
  std::optional<SettingValue> given;
  if (const auto* flag = std::get_if<bool>(&value)) {
    bool ticked = *flag;
    if (ImGui::Checkbox("##flag", &ticked)) given = ticked;
  } else if (row.field.type == SettingType::Text) {
    ImGui::SetNextItemWidth(width);
    if (const auto typed = widgets::field("##text", std::get<std::string>(value))) given = *typed;
  } else if (const auto chosen =
                 widgets::choose(session, "##choice", std::get<std::string>(value), choicesOf(row, settings), width)) {
    given = std::string(*chosen);
  }
  widgets::name(session, std::string(row.key));
  return given;
}

void SettingsPanel::drawRow(Session& session, const SettingRow& row) {
  const Workspace& workspace = session.workspace;
  const float start = ImGui::GetCursorPosX();
  const float resetStart = start + ImGui::GetContentRegionAvail().x - (0.8F * ImGui::GetFrameHeight());
  ImGui::PushID(std::string(row.key).c_str());
  drawPadlock(session, row);
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, ImGui::GetStyle().Alpha * (workspace.hasEffect(row) ? 1 : kDimmedAlpha));
  ImGui::BeginGroup();
  ImGui::AlignTextToFramePadding();
  widgets::text(row.label);
  ImGui::SameLine();
  ImGui::SetCursorPosX(start + scaled(kLabelWidth));
  std::optional<SettingValue> given = drawControl(session, row, resetStart - ImGui::GetCursorPosX() - scaled(2));
  ImGui::EndGroup();
  explain(session, row);

  const SettingValue initial = row.field.get(Settings{});
  const bool isChanged = row.field.get(workspace.settings()) != initial;
  ImGui::SameLine();
  ImGui::SetCursorPosX(resetStart);
  if (resetButton(isChanged)) given = initial;
  widgets::name(session, fmt::format("reset:{}", row.key));
  if (isChanged) widgets::tooltip("Reset to " + toText(initial), "");
  ImGui::PopStyleVar();
  ImGui::PopID();

  if (given) session.set(row, *given);
  drawAdjustments(session, row.key);
}

void SettingsPanel::drawHeader(Session& session) {
  const float width = ImGui::GetContentRegionAvail().x;
  if (widgets::gridButton(session, "Presets", 0, 3, width)) session.preferences.layout.tab = "Explore";
  if (widgets::gridButton(session, "Randomize", 1, 3, width))
    session.tryEdit(session.randomized(Hash().with(std::random_device()())));
  widgets::tooltip("Randomize", "Draws every setting that is not locked.");
  if (widgets::gridButton(session, "Defaults", 2, 3, width))
    session.tryEdit({.archetypes = session.workspace.settings().archetypes});
  ImGui::SetNextItemWidth(-1);
  ImGui::InputTextWithHint("##search", "Search settings", &search_);
  widgets::name(session, "search");
}

void SettingsPanel::draw(Session& session) {
  drawHeader(session);
  ImGui::BeginChild("rows");
  const bool isEditable = session.workspace.isEditable();
  if (!isEditable) {
    widgets::wrapped("This is a plan, shown as it stands. Its settings cannot change it.", theme::kCaution);
    if (ImGui::Button("Generate afresh from these settings")) session.tryEdit(session.workspace.settings());
  }
  if (std::ranges::count(session.workspace.plan().adjustments, "overrides", &Adjustment::key) > 0)
    widgets::wrapped("Some overrides are waiting for their bays; the Rules tab lists them.", theme::kCaution);
  for (const SettingGroup group : kAll<SettingGroup>) {
    if (search_.empty() && !widgets::section(std::string(nameOf(group)).c_str())) continue;
    ImGui::BeginDisabled(!isEditable);
    for (const SettingRow& row : settingRows()) {
      if (row.group == group && matches(row, search_)) drawRow(session, row);
    }
    ImGui::EndDisabled();
  }
  ImGui::EndChild();
}

}  // namespace ashlar
