#include "viewer/panels/panels.h"

#include <bit>

#include "core/kit/kit.h"
#include "viewer/panels/widgets.h"

namespace ashlar {
namespace {

constexpr float kNarrowestLeft = 340;
constexpr float kNarrowestRight = 170;
constexpr float kNarrowestPicture = 200;
constexpr float kSplitterWidth = 5;

/// A fixed part of the window. Always ended with ImGui::End.
void beginArea(const char* name, ImVec2 corner, ImVec2 size, bool padded,
               ImGuiWindowFlags more = ImGuiWindowFlags_None) {
  ImGui::SetNextWindowPos(corner);
  ImGui::SetNextWindowSize(size);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padded ? ImGui::GetStyle().WindowPadding : ImVec2(0, 0));
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus | more);
  ImGui::PopStyleVar(2);
}

/// Returns the pointer's place while the bar is dragged.
std::optional<ImVec2> splitter(Session& session, const char* name, ImVec2 corner, ImVec2 size) {
  beginArea(name, corner, size, false, ImGuiWindowFlags_NoScrollbar);
  ImGui::InvisibleButton("bar", size);
  widgets::name(session, name);
  const bool isDragged = ImGui::IsItemActive();
  if (isDragged || ImGui::IsItemHovered()) {
    ImGui::SetMouseCursor(size.x < size.y ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + size.x, corner.y + size.y},
                                              ImGui::GetColorU32(ImGuiCol_SliderGrab));
  }
  ImGui::End();
  return isDragged && ImGui::IsMousePosValid() ? std::optional(ImGui::GetMousePos()) : std::nullopt;
}

}  // namespace

void Panels::drawLeftPanel(Session& session) {
  constexpr auto kTabs = nameList("Settings", "Rules", "Explore", "Findings", "Outliner", "Kit", "Help");
  std::string& tab = session.preferences.layout.tab;
  if (!findName(kTabs, tab)) tab = kTabs.front();
  float spare = ImGui::GetContentRegionAvail().x;
  for (const std::string_view name : kTabs) spare -= ImGui::CalcTextSize(std::string(name).c_str()).x;
  for (const std::string_view name : kTabs) {
    const std::string label(name);
    if (name != kTabs.front()) ImGui::SameLine(0, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {std::max(1.0F, std::floor(spare / kTabs.size()) / 2), ImGui::GetStyle().FramePadding.y});
    ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(name == tab ? ImGuiCol_TabActive : ImGuiCol_Tab));
    if (ImGui::Button(label.c_str())) tab = label;
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();
    widgets::name(session, "tab:" + label);
  }
  ImGui::Separator();
  const std::string shown = tab;
  if ((shown == "Kit") != session.kit.has_value())
    session.browse(shown == "Kit" ? std::optional(Specimen::of(kit().front())) : std::nullopt);
  if (Focus focus = session.workspace.focus(); shown != "Rules" && std::exchange(focus.rule, std::nullopt))
    session.workspace.setFocus(focus);
  ImGui::PushID(shown.c_str());
  if (shown == "Settings") settings_.draw(session);
  if (shown == "Rules") rules_.draw(session);
  if (shown == "Explore") explore_.draw(session);
  if (shown == "Findings") drawFindingsPanel(session);
  if (shown == "Outliner") outliner_.draw(session);
  if (shown == "Kit") drawKitPanel(session);
  if (shown == "Help") drawHelpPanel(session);
  ImGui::PopID();
}

void Panels::drawMiddle(Session& session, const ScreenBox& room) {
  PanelLayout& layout = session.preferences.layout;
  const glm::vec2 size = glm::max(room.high - room.low, 1.0F);
  const bool isOpen = !layout.drawer.empty();
  const float bar = isOpen ? scaled(kSplitterWidth) : 0;
  const float closed = ImGui::GetFrameHeight() + (2 * ImGui::GetStyle().WindowPadding.y);
  const float drawer =
      isOpen ? std::max(2 * closed, std::min(scaled(layout.drawerHeight), size.y - scaled(kNarrowestPicture / 2)))
             : closed;
  const float picture = std::max(1.0F, size.y - drawer - bar);
  beginArea("picture", {room.low.x, room.low.y}, {size.x, picture}, false, ImGuiWindowFlags_NoScrollbar);
  steerCamera(session);
  ImGui::End();
  if (const auto at = isOpen ? splitter(session, "splitter:drawer", {room.low.x, room.low.y + picture}, {size.x, bar})
                             : std::nullopt)
    layout.drawerHeight = (room.high.y - at->y - (bar / 2)) / uiScale();
  beginArea("drawer", {room.low.x, room.high.y - drawer}, {size.x, drawer}, true,
            ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  drawer_.draw(session);
  ImGui::End();
}

void Panels::draw(Session& session) {
  session.controls.clear();
  session.hovered.reset();
  session.probed.reset();
  PanelLayout& layout = session.preferences.layout;
  const ImVec2 whole = ImGui::GetIO().DisplaySize;
  const float unit = uiScale();
  const float bar = scaled(kSplitterWidth);
  const float top = drawMenuBar(session);
  const float statusHeight = ImGui::GetTextLineHeight() + (2 * ImGui::GetStyle().WindowPadding.y);
  const float height = std::max(1.0F, whole.y - statusHeight - top);
  const float room = (whole.x / unit) - kNarrowestPicture;
  const float left = scaled(std::max(kNarrowestLeft, std::min(layout.leftWidth, room - kNarrowestRight)));
  const float right = scaled(std::max(kNarrowestRight, std::min(layout.rightWidth, room - (left / unit))));

  beginArea("left", {0, top}, {left, height}, true, ImGuiWindowFlags_NoScrollbar);
  drawLeftPanel(session);
  ImGui::End();
  beginArea("right", {whole.x - right, top}, {right, height}, true);
  drawViewPanel(session);
  ImGui::End();
  drawMiddle(session, {{left + bar, top}, {whole.x - right - bar, top + height}});
  beginArea("status", {0, top + height}, {whole.x, statusHeight}, true, ImGuiWindowFlags_NoScrollbar);
  drawStatusBar(session);
  ImGui::End();
  if (const auto at = splitter(session, "splitter:left", {left, top}, {bar, height}))
    layout.leftWidth = (at->x - (bar / 2)) / unit;
  if (const auto at = splitter(session, "splitter:right", {whole.x - right - bar, top}, {bar, height}))
    layout.rightWidth = (whole.x - at->x - (bar / 2)) / unit;
  dialogs_.draw(session);
}

void Panels::drawPicture(const Session& session) {
  const auto picture = session.controls.find("picture");
  if (picture == session.controls.end()) return;
  const auto paste = [](const Renderer& renderer, const ScreenBox& box, const char* letter) {
    ImDrawList& pen = *ImGui::GetBackgroundDrawList();
    pen.AddImage(widgets::textureId(renderer.texture()), {box.low.x, box.low.y}, {box.high.x, box.high.y}, {0, 1},
                 {1, 0});
    pen.AddText(boldFont(), ImGui::GetFontSize(), {(box.low.x + box.high.x) / 2, box.low.y + scaled(6)},
                packed(palette::kInk), letter);
  };
  ScreenBox own = picture->second;
  if (session.pinned && session.isComparing()) {
    const float half = std::floor((own.high.x - own.low.x) / 2);
    paste(session.pinned->renderer, {own.low, {own.low.x + half, own.high.y}}, "A");
    own.low.x = own.high.x - half;
  }
  paste(session.renderer, own, session.isComparing() ? "B" : "");
  drawHoverOutline(session, own);
}

}  // namespace ashlar
