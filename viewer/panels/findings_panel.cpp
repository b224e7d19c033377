#include <fmt/core.h>

#include "core/check/check.h"
#include "viewer/panels/panels.h"
#include "viewer/panels/widgets.h"

namespace ashlar {
namespace {

/// Findings of one rule are neighbours in the plan's list.
void drawGroup(Session& session, std::size_t first, std::size_t count) {
  const std::vector<Finding>& findings = session.workspace.plan().findings;
  const std::string& rule = findings[first].rule;
  const Subject wanted = session.toReveal.value_or(Subject{});
  const bool reveals = wanted.kind == Subject::Kind::Finding && wanted.index - first < count;
  if (reveals) ImGui::SetNextItemOpen(true);
  const bool isOpen =
      ImGui::TreeNodeEx(rule.c_str(), ImGuiTreeNodeFlags_SpanAvailWidth | ImGuiTreeNodeFlags_NoTreePushOnOpen);
  widgets::name(session, "rule:" + rule);
  widgets::tooltip(rule, fmt::format("Holds when {}.", holdsWhen(rule)));
  widgets::trailing(countText(count));
  if (!isOpen) return;
  widgets::longList(count, reveals ? std::optional(wanted.index - first) : std::nullopt, [&](std::size_t row) {
    const Subject subject{Subject::Kind::Finding, first + row};
    const Finding& finding = findings[subject.index];
    if (widgets::row(fmt::format("{}  {}", subject.index + 1, finding.message),
                     session.workspace.focus().selected == subject))
      session.goTo(subject);
    widgets::name(session, fmt::format("finding:{}:{}", rule, row));
    widgets::tooltip(finding.rule, finding.message, "Likely cause: " + finding.cause);
  });
}

}  // namespace

void drawFindingsPanel(Session& session) {
  const Workspace& workspace = session.workspace;
  const std::vector<Finding>& findings = workspace.plan().findings;
  if (findings.empty()) {
    widgets::wrapped(
        fmt::format("All {} invariants hold. The Help tab has broken buildings to look at.", invariants().size()),
        theme::kSound);
  } else {
    if (ImGui::Button("Previous (B)")) session.stepFinding(-1);
    ImGui::SameLine();
    if (ImGui::Button("Next (N)")) session.stepFinding(1);
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
  }
  widgets::faintText(workspace.isCheckingMesh() ? "Checking the mesh..." : "The mesh is checked too.");

  ImGui::BeginChild("findings");
  for (const std::span<const Finding> run : runsByRule(findings)) {
    ImGui::PushID(run.front().rule.c_str());
    drawGroup(session, static_cast<std::size_t>(run.data() - findings.data()), run.size());
    ImGui::PopID();
  }
  ImGui::EndChild();
  session.toReveal.reset();
}

}  // namespace ashlar
