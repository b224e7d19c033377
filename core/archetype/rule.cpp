#include "core/archetype/rule.h"

namespace ashlar {

double settingNumber(const SettingRow& row, const SettingValue& value) {
  if (const auto* number = std::get_if<double>(&value)) return *number;
  if (const auto* flag = std::get_if<bool>(&value)) return *flag ? 1 : 0;
  return static_cast<double>(findName(row.field.names, std::get<std::string>(value)).value_or(0));
}

bool Rule::appliesTo(const Settings& settings) const {
  return std::ranges::all_of(onSettings, [&](const SettingCondition& condition) {
    return condition.accepted.holds(settingNumber(*condition.row, condition.row->field.get(settings)));
  });
}

const ModuleChoice* Rule::draw(const Settings& settings, const Facts& facts) const {
  const auto whole = [&](Fact fact) { return static_cast<std::int64_t>(facts[fact]); };
  Hash place = nameHash.with(settings.seed);
  if (per == DrawScope::Floor || per == DrawScope::Bay) place = place.with(whole(Fact::Storey));
  if (per == DrawScope::Column || per == DrawScope::Bay) {
    place = place.with(runsAlongX(static_cast<Side>(whole(Fact::Side)))).with(whole(Fact::FromCentre));
  }
  if (chance && place.unit() >= chance->in(settings)) return nullptr;

  double total = 0;
  for (const ModuleChoice& choice : choices) total += choice.weight;
  double left = total * place.with(1).unit();
  for (const ModuleChoice& choice : choices) {
    left -= choice.weight;
    if (left < 0) return &choice;
  }
  return &choices.back();
}

}  // namespace ashlar
