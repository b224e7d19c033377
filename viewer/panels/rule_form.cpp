#include <nlohmann/json.hpp>

#include "core/archetype/read_conditions.h"
#include "core/archetype/read_rule.h"
#include "core/archetype/shorthand.h"
#include "viewer/panels/module_picker.h"
#include "viewer/panels/rules_panel.h"
#include "viewer/panels/widgets.h"

namespace ashlar {
namespace {

using nlohmann::json;

constexpr float kLabelWidth = 138;

/// A label, a control, and a cross. Returns whether the cross was clicked.
template <class Control>
bool removableLine(Session& session, const std::string& key, const Control& drawControl) {
  ImGui::PushID(key.c_str());
  ImGui::AlignTextToFramePadding();
  widgets::text(key);
  ImGui::SameLine(scaled(kLabelWidth));
  ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.x);
  drawControl();
  widgets::name(session, "value:" + key);
  const bool isRemoved = widgets::cross(session, key);
  ImGui::PopID();
  return isRemoved;
}

void drawTyped(json& value, std::string_view hint) {
  if (const auto typed = widgets::field("##typed", shorthandOf(value))) value = fromShorthand(*typed);
  widgets::tooltip(hint, "");
}

void drawChoices(Session& session, json& value, std::span<const std::string_view> choices) {
  if (!ImGui::BeginCombo("##choices", shorthandOf(value).c_str(), ImGuiComboFlags_HeightLarge)) return;
  json all = value.is_array() ? value : json::array({value});
  for (const std::string_view choice : choices) {
    const auto found = std::ranges::find(all, json(choice));
    bool isTicked = found != all.end();
    const bool isClicked = ImGui::Checkbox(std::string(choice).c_str(), &isTicked);
    widgets::name(session, fmt::format("choice:{}", choice));
    if (!isClicked) continue;
    isTicked ? all.push_back(choice) : void(all.erase(found));
    value = all.size() == 1 ? all[0] : all;
  }
  ImGui::EndCombo();
}

void drawCondition(Session& session, const std::string& key, json& value) {
  const std::vector<std::string_view> choices = conditionChoices(key);
  if (value.is_boolean()) {
    bool isTicked = value;
    if (ImGui::Checkbox("##flag", &isTicked)) value = isTicked;
  } else if (choices.empty()) {
    drawTyped(value, "A number; a list such as 0, 2; or any of min 1 max 8 every 3 offset 1");
  } else {
    drawChoices(session, value, choices);
  }
}

std::optional<std::string> addKey(Session& session, const char* label, std::vector<std::string_view> keys,
                                  const json& to) {
  std::erase_if(keys, [&](std::string_view key) { return to.contains(key); });
  const auto chosen = widgets::choose(session, fmt::format("##{}", label).c_str(), label, keys, -1);
  widgets::name(session, label);
  return chosen ? std::optional<std::string>(*chosen) : std::nullopt;
}

void drawConditions(Session& session, RuleTable table, json& rule) {
  const json before = rule.value("when", json::object());
  json when = before;
  for (const auto& entry : before.items()) {
    const std::string& key = entry.key();
    if (removableLine(session, key, [&] { drawCondition(session, key, when[key]); })) when.erase(key);
  }
  if (const auto key = addKey(session, "Add a condition", conditionKeys(table), when)) {
    const std::vector<std::string_view> choices = conditionChoices(*key);
    when[*key] = choices.empty() ? json{{"min", 0}} : json(choices.front());
    if (isFlagCondition(*key)) when[*key] = true;
  }
  if (when != before) rule["when"] = when;
}

void drawModules(Session& session, RuleTable table, json& rule) {
  const json before = rule.contains("choose") ? rule["choose"] : json{{rule["module"].get<std::string>(), 1}};
  json weights = before;
  for (const auto& entry : before.items()) {
    const std::string& id = entry.key();
    if (before.size() == 1) {
      widgets::text(id, theme::kAccent);
    } else if (removableLine(session, id, [&] { drawTyped(weights[id], "Its weight in the seeded choice"); })) {
      weights.erase(id);
    }
  }
  if (const Module* only = pickModule(session, "Choose a module", table, before.begin().key()))
    weights = {{only->id, 1}};
  ImGui::SameLine();
  if (const Module* other = pickModule(session, "Add an alternative", table, "")) weights[std::string(other->id)] = 1;
  if (weights == before) return;
  for (const char* key : {"module", "choose", "variant"}) rule.erase(key);
  weights.size() == 1 ? rule["module"] = weights.begin().key() : rule["choose"] = weights;
}

void drawOtherKeys(Session& session, RuleTable table, json& rule) {
  const json startingValues{
      {"per", "floor"},       {"facing", "granite"}, {"from", "base"}, {"layer", "ornament"},
      {"flank", "side-pier"}, {"chance", 0.5},       {"y", 0},         {"offset", 0},
      {"margin", 0},          {"until", 0},          {"variant", "?"}, {"joint", "belt-corner-joint"}};
  std::vector<std::string_view> keys = keysOf(table);
  std::erase_if(keys, [](std::string_view key) {
    return findName(nameList("name", "when", "disabled", "module", "choose"), key);
  });
  for (const std::string_view name : keys) {
    const std::string key(name);
    if (rule.contains(key) &&
        removableLine(session, key, [&] { drawTyped(rule[key], "A wrong value is answered with the right ones"); }))
      rule.erase(key);
  }
  if (const auto key = addKey(session, "Add a size or an option", keys, rule))
    rule[*key] = startingValues.value(*key, json(1));
}

}  // namespace

void drawRuleForm(Session& session, RuleTable table, nlohmann::json& rule) {
  ImGui::SetNextItemWidth(-1);
  if (const auto name = widgets::field("##name", rule["name"].get<std::string>())) rule["name"] = *name;
  widgets::name(session, "rule-name");
  widgets::heading("Places");
  if (table != RuleTable::Zones) drawModules(session, table, rule);
  ImGui::PushID("keys");
  drawOtherKeys(session, table, rule);
  ImGui::PopID();
  widgets::heading("Where");
  widgets::wrapped("A number takes 2, or 0, 2, or min 1 every 3.", theme::kFaint);
  drawConditions(session, table, rule);
}

}  // namespace ashlar
