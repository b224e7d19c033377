#include <fmt/core.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include "viewer/panels/panels.h"
#include "viewer/panels/widgets.h"

namespace ashlar {
namespace {

using widgets::gridButton;

constexpr float kWidestExplosion = 15;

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
  bool showsAll = false;
  for (const ViewLayer layer : kAll<ViewLayer>) {
    if (layer == ViewLayer::Uv) showsAll = ImGui::TreeNodeEx("More layers", ImGuiTreeNodeFlags_NoTreePushOnOpen);
    if (layer == ViewLayer::Uv) widgets::name(session, "layer:more");
    if (layer >= ViewLayer::Uv && !showsAll && !choice.shown[layer]) continue;
    const LayerRow& row = rowOf(layer);
    ImGui::Checkbox(std::string(row.name).c_str(), &choice.shown[layer]);
    widgets::name(session, fmt::format("layer:{}", row.name));
    widgets::tooltip(row.name, row.help);
    widgets::trailing(std::string(1, static_cast<char>(std::toupper(row.key))));
    if (choice.shown[layer]) drawFilters(session, layer, choice);
  }
  const float width = ImGui::GetContentRegionAvail().x - scaled(64);
  std::vector<std::string_view> fields{"none"};
  fields.insert(fields.end(), kNames<Field>.begin(), kNames<Field>.end());
  if (const auto chosen =
          widgets::choose(session, "Field", choice.field ? nameOf(*choice.field) : fields.front(), fields, width)) {
    choice.field.reset();
    if (*chosen != fields.front()) choice.show(fmt::format("{}{}", kFieldPrefix, *chosen));
  }
  widgets::name(session, "field");
  widgets::tooltip("Field", "One cause of the weathering, in false colour. Point at the building for its value.");
  widgets::chooseAmong(session, "Detail", choice.lod, width);
  widgets::tooltip("Level of detail", "As `export --lod` gives it.");
  session.guard([&] { session.workspace.show(choice); });
}

void drawOpeningControls(Session& session) {
  const float width = ImGui::GetContentRegionAvail().x - scaled(64);
  Section& section = session.view.section;
  Box bounds = session.scene().bounds;
  if (widgets::chooseAmong(session, "Section", section.cut, width))
    section.at = static_cast<float>(section.spanOf(bounds).centre());
  widgets::tooltip("Section", "Cuts this side of the building away.");
  ImGui::PushItemWidth(width);
  const Interval range = section.spanOf(bounds);
  if (section.cut != Cut::None) {
    ImGui::SliderFloat("Cut at", &section.at, static_cast<float>(range.start), static_cast<float>(range.end), "",
                       ImGuiSliderFlags_NoInput);
  }
  Focus focus = session.workspace.focus();
  auto gap = static_cast<float>(focus.explosion);
  if (ImGui::SliderFloat("Explode", &gap, 0, kWidestExplosion, "",
                         ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
    focus.explosion = gap;
    session.guard([&] { session.workspace.setFocus(focus); });
  }
  widgets::name(session, "explode");
  ImGui::PopItemWidth();
}

void drawCameraControls(Session& session) {
  const float width = ImGui::GetContentRegionAvail().x;
  for (const NamedView named : kAll<NamedView>) {
    if (gridButton(session, nameOf(named), ordinal(named), 3, width)) session.lookFrom(named);
  }
  if (gridButton(session, "frame", kCount<NamedView>, 3, width)) session.frameAll();
  View& view = session.view;
  ImGui::Checkbox("Orthographic", &view.camera.orthographic);
  ImGui::SameLine();
  if (bool isLabelled = !view.bare; ImGui::Checkbox("Labels", &isLabelled)) view.bare = !isLabelled;
  widgets::tooltip("Labels", "Legends, labels, height marks, the scale bar and the caption.");
  ImGui::Checkbox("Grid", &view.grid);
  widgets::tooltip("Ground grid", "One square is one bay, 3.2 m.");
  ImGui::SameLine();
  ImGui::Checkbox("Figure", &view.figure);
  widgets::tooltip("Figure", "A person 1.8 m tall, at the front right corner.");
}

void drawSavedCameras(Session& session) {
  std::optional<std::string> forgotten;
  for (const auto& [name, camera] : session.cameras) {
    ImGui::PushID(name.c_str());
    ImGui::AlignTextToFramePadding();
    widgets::text(name, theme::kAccent);
    widgets::name(session, "camera:" + name);
    if (ImGui::IsItemClicked()) {
      session.view.camera = camera;
      session.followsScene = false;
    }
    if (widgets::cross(session, name)) forgotten = name;
    ImGui::PopID();
  }
  std::string name;
  ImGui::SetNextItemWidth(-1);
  const bool isNamed = ImGui::InputTextWithHint("##camera", "Name this camera to keep it", &name,
                                                ImGuiInputTextFlags_EnterReturnsTrue) &&
                       !name.empty();
  widgets::name(session, "camera-name");
  if (!isNamed && !forgotten) return;
  session.attempt([&] {
    saveCamera(forgotten.value_or(name), forgotten ? std::nullopt : std::optional(session.view.camera));
    session.cameras = loadCameras();
  });
}

void drawLightControls(Session& session) {
  View& view = session.view;
  const int minutes = static_cast<int>(60 * view.hour);
  constexpr ImGuiSliderFlags kFlags = ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat;
  ImGui::PushItemWidth(ImGui::GetContentRegionAvail().x - scaled(64));
  ImGui::SliderFloat(fmt::format("At {}:{:02}###time", minutes / 60, minutes % 60).c_str(), &view.hour, kEarliestHour,
                     kLatestHour, "", kFlags);
  widgets::name(session, "time");
  widgets::tooltip("Time of day", "The sun sets at 18:00, and rooms are then lit.");
  ImGui::SliderFloat("Azimuth", &view.sunBearing, -180, 180, "", kFlags);
  ImGui::SliderFloat("Clouds", &view.clouds, 0, 1, "", kFlags);
  ImGui::PopItemWidth();
}

}  // namespace

void drawViewPanel(Session& session) {
  if (!session.kit) {
    drawSelectionPanel(session);
    if (widgets::section("Layers")) drawLayerList(session);
    if (widgets::section("Open up")) drawOpeningControls(session);
  }
  if (widgets::section("View")) drawCameraControls(session);
  if (widgets::section("Light")) drawLightControls(session);
  if (!session.kit && widgets::section("Saved cameras")) drawSavedCameras(session);
}

}  // namespace ashlar
