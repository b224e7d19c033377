#include "viewer/panels/panels.h"
#include "viewer/panels/widgets.h"

namespace ashlar {

void pickUnderPointer(Session& session, glm::ivec2 pixel, bool isClicked) {
  if (session.kit || !ImGui::IsItemHovered() || (ImGui::IsAnyMouseDown() && !isClicked)) return;
  // What is picked is what was last drawn, so wait until that is this view.
  if (!session.renderer.isCurrent(session.scene(), session.view)) return;
  const std::optional<Pick> pick = session.renderer.pick(session.scene(), pixel);
  session.probed = session.renderer.probe(session.scene(), pixel);
  if (const std::optional<Field> field = session.scene().overlay.field; field && session.probed)
    widgets::tooltip(fmt::format("{} {:.2f}", nameOf(*field), *session.probed), "");
  std::optional<Subject> subject;
  if (pick) {
    subject = session.workspace.subjectOf(pick->source);
    session.hovered = subject;
    widgets::tooltip(idOf(session.workspace.plan(), *subject), session.summaryOf(*subject),
                     session.scene().showsMesh ? nameOf(pick->slot) : "");
  }
  if (isClicked) session.select(subject);
}

void drawHoverOutline(const Session& session, const ScreenBox& picture) {
  if (!session.hovered || session.kit) return;
  const Plan& plan = session.workspace.shownPlan();
  if (session.hovered->index >= countOf(plan, session.hovered->kind)) return;
  // Drawn flat over the picture, so that moving the pointer never redraws the building.
  const glm::vec2 pointsPerPixel = (picture.high - picture.low) / glm::vec2(session.view.size);
  const auto onScreen = [&](glm::vec3 point) {
    const std::optional<glm::vec2> pixel = pixelOf(point, Hidden::Show, session.scene(), session.view);
    return pixel ? std::optional(picture.low + (*pixel * pointsPerPixel)) : std::nullopt;
  };
  DrawList outline;
  outline.addOutline(boxOf(plan, *session.hovered), theme::kAccent, 0, Hidden::Show);
  ImDrawList& pen = *ImGui::GetBackgroundDrawList();
  pen.PushClipRect({picture.low.x, picture.low.y}, {picture.high.x, picture.high.y});
  for (const DebugLine& line : outline.lines) {
    const std::optional<glm::vec2> from = onScreen(line.from);
    const std::optional<glm::vec2> to = onScreen(line.to);
    if (from && to) pen.AddLine({from->x, from->y}, {to->x, to->y}, packed(palette::kBlue), scaled(2));
  }
  pen.PopClipRect();
}

}  // namespace ashlar
