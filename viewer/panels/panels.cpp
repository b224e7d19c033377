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

/// Returns the pointer's x while the bar is dragged.
std::optional<float> splitter(Session& session, const char* name, float x, float height) {
  const ImVec2 size(scaled(kSplitterWidth), height);
  beginArea(name, {x, 0}, size, false, ImGuiWindowFlags_NoScrollbar);
  ImGui::InvisibleButton("bar", size);
  widgets::name(session, name);
  const bool isDragged = ImGui::IsItemActive();
  if (isDragged || ImGui::IsItemHovered()) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    ImGui::GetWindowDrawList()->AddRectFilled({x, 0}, {x + size.x, height}, ImGui::GetColorU32(ImGuiCol_SliderGrab));
  }
  ImGui::End();
  return isDragged && ImGui::IsMousePosValid() ? std::optional(ImGui::GetMousePos().x) : std::nullopt;
}

}  // namespace

void Panels::drawLeftPanel(Session& session) {
  if (!ImGui::BeginTabBar("modes")) return;
  const bool showsSettings = ImGui::BeginTabItem("Settings");
  widgets::name(session, "tab:settings");
  if (showsSettings) {
    session.browse(std::nullopt);
    settings_.draw(session);
    ImGui::EndTabItem();
  }
  const bool showsKit = ImGui::BeginTabItem("Kit");
  widgets::name(session, "tab:kit");
  if (showsKit) {
    if (!session.kit) session.browse(Specimen::of(kit().front()));
    drawKitPanel(session);
    ImGui::EndTabItem();
  }
  ImGui::EndTabBar();
}

void Panels::draw(Session& session) {
  session.controls.clear();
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
  beginArea("picture", {left + bar, 0}, {std::max(1.0F, whole.x - left - right - (2 * bar)), height}, false,
            ImGuiWindowFlags_NoScrollbar);
  steerCamera(session);
  ImGui::End();
  beginArea("status", {0, height}, {whole.x, statusHeight}, true, ImGuiWindowFlags_NoScrollbar);
  drawStatusBar(session);
  ImGui::End();
  if (const auto x = splitter(session, "splitter:left", left, height)) leftWidth_ = (*x - (bar / 2)) / unit;
  if (const auto x = splitter(session, "splitter:right", whole.x - right - bar, height))
    rightWidth_ = (whole.x - *x - (bar / 2)) / unit;
}

void Panels::drawPicture(const Session& session) {
  const auto picture = session.controls.find("picture");
  if (picture == session.controls.end()) return;
  const auto [low, high] = picture->second;
  ImGui::GetBackgroundDrawList()->AddImage(std::bit_cast<ImTextureID>(std::uintptr_t{session.renderer.texture()}),
                                           {low.x, low.y}, {high.x, high.y}, {0, 1}, {1, 0});
}

}  // namespace ashlar
