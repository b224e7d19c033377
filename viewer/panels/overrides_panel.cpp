#include "core/grammar/overrides.h"
#include "viewer/panels/module_picker.h"
#include "viewer/panels/rules_panel.h"
#include "viewer/panels/widgets.h"

namespace ashlar {

void drawOverrideControls(Session& session, PlacementIndex selected) {
  const Plan& plan = session.workspace.plan();
  const Placement& placement = plan.placements[selected];
  const RuleName rule{tableOf(plan, placement), plan.symbols[placement.rule]};
  const float width = ImGui::GetContentRegionAvail().x;
  for (const OverrideScope scope : kAll<OverrideScope>) {
    if (widgets::gridButton(session, nameOf(scope), ordinal(scope), kCount<OverrideScope>, width,
                            scope == session.overrideScope))
      session.overrideScope = scope;
    widgets::tooltip("What to swap", "This bay, its whole floor, or its whole column.");
  }
  const Module* picked = pickModule(session, "Swap module", rule.table, plan.symbols[placement.module]);
  ImGui::SameLine();
  const bool isOverridden = rule.name == kOverrideRule;
  const bool isPressed =
      widgets::gridButton(session, isOverridden ? "Restore" : "Edit its rule", 0, 1, ImGui::GetContentRegionAvail().x);
  if (isPressed && !isOverridden) {
    session.preferences.layout.tab = "Rules";
    session.lightRule(rule);
  } else if (isPressed || picked != nullptr) {
    Settings settings = session.workspace.settings();
    for (const std::string& id : overrideTargets(plan, selected, session.overrideScope))
      picked != nullptr ? void(settings.overrides[id] = picked->id) : void(settings.overrides.erase(id));
    session.tryEdit(std::move(settings));
  }
}

void drawOverrideList(Session& session) {
  const auto& overrides = session.workspace.settings().overrides;
  if (overrides.empty() || !widgets::section("Overrides")) return;
  const Plan& plan = session.workspace.plan();
  std::optional<std::string> removed;
  for (const auto& [id, module] : overrides) {
    ImGui::PushID(id.c_str());
    widgets::wrapped(id, theme::kAccent);
    if (const auto target = ImGui::IsItemClicked() ? findSubject(plan, id) : std::nullopt) session.goTo(*target);
    ImGui::AlignTextToFramePadding();
    const bool waits = ImGui::IsItemVisible() && isDormant(plan, id);
    widgets::text(module + (waits ? ", waiting for its bay" : ""), waits ? theme::kCaution : theme::kFaint);
    if (widgets::cross(session, id)) removed = id;
    ImGui::PopID();
  }
  if (!widgets::gridButton(session, "Remove all overrides", 0, 1, ImGui::GetContentRegionAvail().x) && !removed) return;
  Settings settings = session.workspace.settings();
  removed ? void(settings.overrides.erase(*removed)) : settings.overrides.clear();
  session.tryEdit(std::move(settings));
}

}  // namespace ashlar
