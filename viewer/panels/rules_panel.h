#pragma once

#include "core/archetype/rule_book.h"
#include "viewer/app/session.h"

namespace ashlar {

/// Controls for one rule, which change its JSON.
void drawRuleForm(Session& session, RuleTable table, nlohmann::json& rule);
/// The user's overrides, with those that wait for their target marked.
void drawOverrideList(Session& session);
/// Swaps the module of the selected placement, its floor or its column.
void drawOverrideControls(Session& session, PlacementIndex selected);

/// The archetype's tables, editable. A bad edit stays here with its error, and the building keeps the last good rules.
class RulesPanel {
 public:
  void draw(Session& session);

 private:
  void drawButtons(Session& session, RuleBook& book, std::size_t selected);
  void drawRow(Session& session, RuleBook& book, std::size_t row, std::size_t selected);
  void drawTable(Session& session, RuleBook& book);
  /// Why the rule never fires, found when first asked for.
  const std::string& excuseOf(Session& session, const RuleName& rule);

  RuleBook book_;
  std::pair<std::string, decltype(Settings::archetypes)> bookOf_;  // what it was copied from, and among which
  std::string error_;
  RuleTable table_ = RuleTable::Infill;
  std::optional<RuleName> revealed_;
  std::map<RuleName, std::vector<Subject>> works_;
  std::map<RuleName, std::string> excuses_;
  std::uint64_t countedEdition_ = 0;
};

}  // namespace ashlar
