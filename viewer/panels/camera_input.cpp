#include "viewer/panels/panels.h"
#include "viewer/panels/widgets.h"

namespace ashlar {
namespace {

constexpr float kDegreesPerPoint = 0.3F;
constexpr float kZoomPerNotch = 0.85F;

glm::vec2 toVec(ImVec2 point) { return {point.x, point.y}; }

}  // namespace

void steerCamera(Session& session) {
  const ImGuiIO& io = ImGui::GetIO();
  const glm::vec2 whole = glm::max(toVec(ImGui::GetContentRegionAvail()), 2.0F);
  const bool isClicked = widgets::canvas("picture", {whole.x, whole.y});
  widgets::name(session, "picture");
  // In a comparison, the building in hand has the right half.
  const glm::vec2 size(session.isComparing() ? std::floor(whole.x / 2) : whole.x, whole.y);
  const glm::vec2 corner = toVec(ImGui::GetItemRectMax()) - size;
  const glm::vec2 within = toVec(io.MousePos) - corner;

  View& view = session.view;
  view.size = glm::max(glm::ivec2(size * toVec(io.DisplayFramebufferScale)), 1);
  view.pixelScale = uiScale() * std::max(1.0F, io.DisplayFramebufferScale.x);
  const glm::vec2 screenFromPoints = glm::vec2(2, -2) / size;

  const glm::vec2 moved = toVec(io.MouseDelta);
  if (ImGui::IsItemActive() && widgets::isDragging() && moved != glm::vec2(0)) {
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left) && !io.KeyShift) {
      view.camera.orbit(glm::vec2(-moved.x, moved.y) * (kDegreesPerPoint / uiScale()));
    } else {
      view.camera.pan(moved * screenFromPoints, view.aspect());
      session.followsScene = false;
    }
  }
  if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
    const glm::vec2 pointer = (glm::mod(within, size) - (size / 2.0F)) * screenFromPoints;
    const glm::vec3 point = view.camera.pointUnder(pointer, view.aspect(), session.scene().solids);
    view.camera.zoomToward(point, std::pow(kZoomPerNotch, io.MouseWheel));
    session.followsScene = false;
  }
  if (within.x >= 0) pickUnderPointer(session, within * toVec(io.DisplayFramebufferScale), isClicked);
}

}  // namespace ashlar
