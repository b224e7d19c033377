#include "core/debug/layers.h"

namespace ashlar {

void drawSelection(const LayerInput& input, DrawList& list) {
  using namespace palette;
  const Plan& plan = input.plan;
  if (const std::optional<RuleName>& rule = input.choice.focus.rule) {
    auto works = worksOfRules(plan);
    for (const Subject work : works[*rule]) list.addBox(boxOf(plan, work), kYellow.faded(0.2F), kYellow);
  }
  if (!input.choice.focus.selected) return;
  const Subject selected = *input.choice.focus.selected;
  const Box box = boxOf(plan, selected);
  if (selected.kind != Subject::Kind::Finding) {
    list.addBox(box, kYellow.faded(0.25F), kYellow.faded(0));
    list.addOutline(box, kInk, 4.5F, Hidden::Omit);
    list.addOutline(box, kYellow, 2.5F, Hidden::Show);
    return;
  }
  for (const Subject party : partiesOf(plan, selected)) list.addOutline(boxOf(plan, party), kBlue, 2, Hidden::Show);
  list.addBox(box, kVermilion.faded(0.7F), kVermilion.faded(0), Hidden::Show);
  list.addOutline(box, kVermilion, 3, Hidden::Show);
  list.labels.insert(list.labels.begin(), callOut(plan, selected.index));
  list.legends.push_back(
      {"Selected finding", {{kVermilion, Shape::Square, "at fault"}, {kBlue, Shape::Line, "its parties"}}});
}

}  // namespace ashlar
