#include "viewer/panels/panels.h"

#include <bit>

#include "core/kit/kit.h"
#include "viewer/panels/widgets.h"

namespace ashlar {
namespace {

constexpr float kNarrowestLeft = 300;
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
  if (!ImGui::BeginTabBar("modes")) return;
  const auto tab = [&](const std::string& name, bool comesForward, const auto& drawPage) {
    const bool isShown = ImGui::BeginTabItem(name.c_str(), nullptr,
                                             comesForward ? ImGuiTabItemFlags_SetSelected : ImGuiTabItemFlags_None);
    widgets::name(session, "tab:" + name);
    if (!isShown) return false;
    if ((name == "Kit") != session.kit.has_value())
      session.browse(name == "Kit" ? std::optional(Specimen::of(kit().front())) : std::nullopt);
    drawPage(session);
    ImGui::EndTabItem();
    return true;
  };
  tab("Settings", false, [&](Session& own) { settings_.draw(own); });
  if (tab("Findings", session.wantsFindingsShown, drawFindingsPanel)) {
    session.wantsFindingsShown = false;
    session.toReveal.reset();
  }
  tab("Outliner", false, [&](Session& own) { outliner_.draw(own); });
  tab("Kit", false, drawKitPanel);
  tab("Help", false, drawHelpPanel);
  ImGui::EndTabBar();
}

void Panels::drawMiddle(Session& session, float x, float width, float height) {
  const float bar = scaled(kSplitterWidth);
  const float closed = ImGui::GetFrameHeight() + (2 * ImGui::GetStyle().WindowPadding.y);
  const float drawer =
      drawer_.isOpen() ? std::max(2 * closed, std::min(scaled(drawerHeight_), height - scaled(kNarrowestPicture / 2)))
                       : closed;
  const float picture = std::max(1.0F, height - drawer - (drawer_.isOpen() ? bar : 0));
  beginArea("picture", {x, 0}, {width, picture}, false, ImGuiWindowFlags_NoScrollbar);
  steerCamera(session);
  ImGui::End();
  if (drawer_.isOpen()) {
    if (const auto at = splitter(session, "splitter:drawer", {x, picture}, {width, bar}))
      drawerHeight_ = (height - at->y - (bar / 2)) * 1000 / scaled(1000);
  }
  beginArea("drawer", {x, height - drawer}, {width, drawer}, true,
            ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  drawer_.draw(session);
  ImGui::End();
}

void Panels::draw(Session& session) {
  session.controls.clear();
  session.hovered.reset();
  const ImVec2 whole = ImGui::GetIO().DisplaySize;
  const float unit = scaled(1000) / 1000;
  const float bar = scaled(kSplitterWidth);
  const float statusHeight = ImGui::GetTextLineHeight() + (2 * ImGui::GetStyle().WindowPadding.y);
  const float height = std::max(1.0F, whole.y - statusHeight);
  const float room = (whole.x / unit) - kNarrowestPicture;
  const float left = scaled(std::max(kNarrowestLeft, std::min(leftWidth_, room - kNarrowestRight)));
  const float right = scaled(std::max(kNarrowestRight, std::min(rightWidth_, room - (left / unit))));

  beginArea("left", {0, 0}, {left, height}, true, ImGuiWindowFlags_NoScrollbar);
  drawLeftPanel(session);
  ImGui::End();
  beginArea("right", {whole.x - right, 0}, {right, height}, true);
  drawViewPanel(session);
  ImGui::End();
  drawMiddle(session, left + bar, std::max(1.0F, whole.x - left - right - (2 * bar)), height);
  beginArea("status", {0, height}, {whole.x, statusHeight}, true, ImGuiWindowFlags_NoScrollbar);
  drawStatusBar(session);
  ImGui::End();
  if (const auto at = splitter(session, "splitter:left", {left, 0}, {bar, height}))
    leftWidth_ = (at->x - (bar / 2)) / unit;
  if (const auto at = splitter(session, "splitter:right", {whole.x - right - bar, 0}, {bar, height}))
    rightWidth_ = (whole.x - at->x - (bar / 2)) / unit;
}

void Panels::drawPicture(const Session& session) {
  const auto picture = session.controls.find("picture");
  if (picture == session.controls.end()) return;
  const auto [low, high] = picture->second;
  ImGui::GetBackgroundDrawList()->AddImage(std::bit_cast<ImTextureID>(std::uintptr_t{session.renderer.texture()}),
                                           {low.x, low.y}, {high.x, high.y}, {0, 1}, {1, 0});
  drawHoverOutline(session, picture->second);
}

}  // namespace ashlar
