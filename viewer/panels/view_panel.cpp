#include <fmt/core.h>

#include "viewer/app/shortcuts.h"
#include "viewer/panels/panels.h"
#include "viewer/panels/widgets.h"

namespace ashlar {
namespace {

constexpr std::size_t kMostListedFindings = 200;

/// A checkbox in its legend's colour, ticked while the thing is not hidden.
template <class Enum>
void filterBox(Session& session, std::string_view group, Enum value, bool& isHidden) {
  const Colour colour = colourOf(value);
  const bool isTooDark = colour == palette::kInk;
  const std::string control = fmt::format("{}:{}", group, nameOf(value));
  bool isShown = !isHidden;
  ImGui::PushStyleColor(ImGuiCol_CheckMark, isTooDark ? IM_COL32_BLACK : packed(colour));
  ImGui::Checkbox(fmt::format("{}##{}", nameOf(value), control).c_str(), &isShown);
  ImGui::PopStyleColor();
  widgets::name(session, control);
  isHidden = !isShown;
}

void drawFilters(Session& session, ViewLayer layer, LayerChoice& choice) {
  ImGui::Indent();
  if (layer == ViewLayer::Ownership) {
    for (const Layer owner : kAll<Layer>) filterBox(session, "owner", owner, choice.hiddenOwners[owner]);
  } else if (layer == ViewLayer::Materials) {
    const auto triangles = session.workspace.scene().mesh.trianglesBySlot();
    for (const MaterialSlot slot : kAll<MaterialSlot>) {
      filterBox(session, "slot", slot, choice.hiddenSlots[slot]);
      widgets::trailing(countText(triangles[slot]));
    }
  }
  ImGui::Unindent();
}

void drawLayerList(Session& session) {
  LayerChoice choice = session.workspace.layers();
  for (const ViewLayer layer : kAll<ViewLayer>) {
    const LayerRow& row = rowOf(layer);
    ImGui::Checkbox(std::string(row.name).c_str(), &choice.shown[layer]);
    widgets::name(session, fmt::format("layer:{}", row.name));
    widgets::tooltip(row.name, row.help);
    widgets::trailing(std::string(1, static_cast<char>(std::toupper(row.key))));
    if (choice.shown[layer]) drawFilters(session, layer, choice);
  }
  session.workspace.show(choice);
}

void drawFindingList(Session& session) {
  const std::span<const Finding> findings = session.workspace.plan().findings;
  std::size_t number = 0;
  for (const Finding& finding : findings.first(std::min(findings.size(), kMostListedFindings))) {
    if (ImGui::Selectable(fmt::format("{}  {}", ++number, finding.rule).c_str())) session.lookAt(finding.region);
    widgets::tooltip(finding.rule, finding.message, "Likely cause: " + finding.cause);
  }
  if (findings.size() > number) widgets::faintText(fmt::format("and {} more", countText(findings.size() - number)));
}

bool gridButton(Session& session, std::string_view label, std::size_t number, std::size_t columns, float rowWidth) {
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  if (number % columns != 0) ImGui::SameLine();
  const bool isPressed =
      ImGui::Button(std::string(label).c_str(), {std::floor((rowWidth + gap) / static_cast<float>(columns)) - gap, 0});
  widgets::name(session, fmt::format("button:{}", label));
  return isPressed;
}

void drawCameraControls(Session& session) {
  const float width = ImGui::GetContentRegionAvail().x;
  for (const NamedView named : kAll<NamedView>) {
    if (gridButton(session, nameOf(named), ordinal(named), 3, width)) session.lookFrom(named);
  }
  if (gridButton(session, "frame", kCount<NamedView>, 3, width)) session.frameAll();
  View& view = session.view;
  ImGui::Checkbox("Orthographic", &view.camera.orthographic);
  ImGui::Checkbox("Grid", &view.grid);
  widgets::tooltip("Ground grid", "One square is one bay, 3.2 m.");
  ImGui::SameLine();
  ImGui::Checkbox("Figure", &view.figure);
  widgets::tooltip("Figure", "A person 1.8 m tall, at the front right corner.");
  ImGui::PushItemWidth(width - scaled(88));
  ImGui::SliderFloat("Sun bearing", &view.sun.x, -180, 180, "", ImGuiSliderFlags_NoInput);
  ImGui::SliderFloat("Sun height", &view.sun.y, 3, 89, "", ImGuiSliderFlags_NoInput);
  ImGui::PopItemWidth();
}

void drawOutputButtons(Session& session) {
  constexpr std::string_view kWhere = "Goes into the working folder, under a new name.";
  const float width = ImGui::GetContentRegionAvail().x;
  if (gridButton(session, "Picture", 0, 3, width)) session.saveScreenshot();
  widgets::tooltip("Screenshot (P)", "A PNG of the view. It carries the settings, so Ashlar opens it again.", kWhere);
  if (gridButton(session, "Settings", 1, 3, width)) session.saveDocument();
  widgets::tooltip("Settings (Ctrl+S)", "A JSON file.", kWhere);
  if (gridButton(session, "GLB", 2, 3, width)) session.exportModel();
  widgets::tooltip("Model (Ctrl+E)", "One mesh for each material slot.", kWhere);
}

}  // namespace

void drawViewPanel(Session& session) {
  if (!session.kit) {
    if (!session.workspace.plan().findings.empty() && widgets::section("Findings")) drawFindingList(session);
    if (widgets::section("Layers")) drawLayerList(session);
  }
  if (widgets::section("View")) drawCameraControls(session);
  if (widgets::section("Save")) drawOutputButtons(session);
  if (!widgets::section("Mouse and keys", false)) return;
  for (const auto& [keys, does] : shortcutHelp()) {
    widgets::text(keys);
    ImGui::SameLine(scaled(88));
    widgets::wrapped(does, theme::kFaint);
  }
}

}  // namespace ashlar
