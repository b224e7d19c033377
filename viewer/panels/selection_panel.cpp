#include <fmt/core.h>

#include "viewer/panels/panels.h"
#include "viewer/panels/rules_panel.h"
#include "viewer/panels/widgets.h"

namespace ashlar {
namespace {

constexpr float kLabelWidth = 92;
constexpr std::size_t kLongestBesideLabel = 44;

/// Returns whether its link was clicked.
bool drawLine(Session& session, const ProvenanceLine& line) {
  widgets::faintText(line.label);
  if (line.value.size() <= kLongestBesideLabel) ImGui::SameLine(scaled(kLabelWidth));
  if (!line.link) {
    ImGui::PushTextWrapPos(0);
    widgets::text(line.value);
    ImGui::PopTextWrapPos();
    return false;
  }
  widgets::wrapped(line.value, theme::kAccent);
  widgets::name(session, "link:" + line.value);
  if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  return ImGui::IsItemClicked();
}

}  // namespace

void drawSelectionPanel(Session& session) {
  const Focus focus = session.workspace.focus();
  if ((focus.isolated || !focus.hidden.empty()) && ImGui::Button("Show everything (U)", {-1, 0}))
    session.showEverything();
  if (!focus.selected) return;
  ImGui::PushFont(boldFont());
  widgets::wrapped(fmt::format("{} {}", nameOf(focus.selected->kind), idOf(session.workspace.plan(), *focus.selected)),
                   theme::kCaution);
  ImGui::PopFont();
  std::optional<Subject> followed;
  for (const ProvenanceLine& line : session.workspace.provenance()) {
    if (drawLine(session, line)) followed = line.link;
  }
  const float width = ImGui::GetContentRegionAvail().x;
  if (widgets::gridButton(session, "Frame", 0, 4, width)) session.goTo(*focus.selected);
  if (widgets::gridButton(session, "Only", 1, 4, width)) session.isolateSelection();
  widgets::tooltip("Isolate (I)", "Hides everything else.");
  if (widgets::gridButton(session, "Hide", 2, 4, width)) session.hideSelection();
  if (widgets::gridButton(session, "Clear", 3, 4, width)) session.select(std::nullopt);
  if (followed) session.select(followed);
  const std::optional<Subject> selected = session.workspace.focus().selected;
  if (selected && selected->kind == Subject::Kind::Placement && session.workspace.isEditable())
    drawOverrideControls(session, selected->as<PlacementIndex>());
}

}  // namespace ashlar
