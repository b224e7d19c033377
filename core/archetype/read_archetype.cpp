#include "core/archetype/read_archetype.h"

#include <ranges>
#include <set>

#include "core/archetype/library.h"
#include "core/archetype/read_rule.h"

namespace ashlar {
namespace {

constexpr int kArchetypeVersion = 1;
constexpr std::size_t kMostRules = 256;  // in one table of one file

void checkHeader(JsonView file) {
  file.requireFormat(kArchetypeFormat, kArchetypeVersion);
  std::vector<std::string_view> keys{"format", "version", "name", "about", "inherits", "facing"};
  keys.insert(keys.end(), kNames<RuleTable>.begin(), kNames<RuleTable>.end());
  file.allowOnly(keys);
}

bool isDisabled(JsonView row) {
  const auto disabled = row.find("disabled");
  return disabled && disabled->flag();
}

}  // namespace

std::vector<InheritedRow> inheritedRows(std::span<const JsonView> lineage, RuleTable table) {
  const auto nameOfRow = [](const InheritedRow& row) -> const std::string& { return row.json["name"].text(); };
  std::vector<InheritedRow> rows;
  for (const JsonView file : lineage | std::views::reverse) {
    std::vector<InheritedRow> added;
    std::set<std::string_view> names;
    for (const JsonView json : file.itemsOf(nameOf(table), kMostRules)) {
      const InheritedRow row{json, isDisabled(json)};
      if (!names.insert(nameOfRow(row)).second)
        json["name"].fail("another rule in this table has that name; rename one");
      const bool onlyDisables = row.isDisabled && json.members().size() == 2;
      const auto inherited = std::ranges::find(rows, nameOfRow(row), nameOfRow);
      if (inherited != rows.end()) {
        *inherited = {onlyDisables ? inherited->json : json, row.isDisabled};
      } else if (onlyDisables) {
        json["name"].fail(fmt::format("no inherited rule in \"{}\" has that name, so none is disabled", nameOf(table)));
      } else {
        added.push_back(row);
      }
    }
    rows.insert(rows.begin(), added.begin(), added.end());
  }
  return rows;
}

Archetype readArchetype(std::span<const JsonView> lineage) {
  Archetype archetype;
  archetype.source = lineage.front().dump();
  for (const JsonView file : lineage | std::views::reverse) {
    checkHeader(file);
    if (const auto facing = file.find("facing")) archetype.facing = facing->choice<MaterialSlot>();
  }
  SymbolInterner symbols;
  archetype.own = {symbols.intern(kApronPart),
                   symbols.intern(kOverApron),
                   symbols.intern("blank-bay"),
                   symbols.intern("no-rule"),
                   symbols.intern("slope"),
                   symbols.intern("flat"),
                   symbols.intern(kPartyWall),
                   symbols.intern(kRibbonVariants[0]),
                   symbols.intern(kRibbonVariants[1]),
                   symbols.intern(kRibbonVariants[2])};
  for (const RuleTable table : kAll<RuleTable>) {
    for (const InheritedRow& row : inheritedRows(lineage, table)) {
      const std::string place = fmt::format("rule {}", quote(row.json["name"].text()));
      Rule rule = withPlace(place, [&] { return readRule(row.json, table, symbols); });
      if (!row.isDisabled) archetype.tables[table].push_back(std::move(rule));
    }
  }
  archetype.symbols = std::move(symbols).take();
  return archetype;
}

}  // namespace ashlar
