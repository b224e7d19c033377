#include <fmt/core.h>

#include "core/check/check.h"
#include "viewer/panels/panels.h"
#include "viewer/panels/widgets.h"

namespace ashlar {

void drawStatusBar(Session& session) {
  const Workspace& workspace = session.workspace;
  const Plan& plan = workspace.plan();
  const std::size_t findings = plan.findings.size();
  ImGui::PushFont(boldFont());
  widgets::text(findings == 0 ? "Sound" : findingsText(findings), findings == 0 ? theme::kSound : theme::kFault);
  ImGui::PopFont();
  if (ImGui::IsItemClicked()) session.preferences.layout.tab = "Findings";
  ImGui::SameLine(0, scaled(16));
  if (session.output.isBusy()) {
    ImGui::ProgressBar(session.output.progress(), {scaled(160), ImGui::GetTextLineHeight()}, "");
    ImGui::SameLine();
    if (ImGui::SmallButton("Cancel")) session.output.cancel();
    widgets::name(session, "cancel-output");
    ImGui::SameLine();
    widgets::text("Writing " + session.output.name());
  } else if (!session.notice.text.empty()) {
    widgets::text(session.notice.text, session.notice.isError ? theme::kFault : theme::kAccent);
    widgets::tooltip(session.notice.text, "");
  } else {
    const Model& mesh = workspace.scene().mesh;
    widgets::text(
        fmt::format("{:.1f} m high  ·  {} tiers  ·  {} edges  ·  {} placements  ·  {} prototypes  ·  {} triangles",
                    massBounds(plan).y.end, plan.tiers.size(), plan.edges.size(), countText(plan.placements.size()),
                    countText(mesh.prototypes.size()), countText(mesh.triangleCount())));
  }
  const Timings& taken = workspace.timings;
  widgets::trailing(fmt::format("plan {:.2f}  ·  check {:.2f}  ·  compile {:.2f}  ·  frame {:.1f} ms",
                                taken.plan.count(), taken.check.count(), taken.compile.count(), taken.frame.count()));
}

}  // namespace ashlar
