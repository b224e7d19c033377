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

std::vector<JsonView> inheritedRows(std::span<const JsonView> lineage, RuleTable table) {
  const auto nameOfRow = [](JsonView row) -> const std::string& { return row["name"].text(); };
  std::vector<JsonView> rows;
  for (const JsonView file : lineage | std::views::reverse) {
    std::vector<JsonView> added;
    std::set<std::string_view> names;
    for (const JsonView row : file.itemsOf(nameOf(table), kMostRules)) {
      if (!names.insert(nameOfRow(row)).second)
        row["name"].fail("another rule in this table has that name; rename one");
      const auto inherited = std::ranges::find(rows, nameOfRow(row), nameOfRow);
      if (inherited != rows.end()) {
        *inherited = row;
      } else if (isDisabled(row) && row.members().size() == 2) {
        row["name"].fail(fmt::format("no inherited rule in \"{}\" has that name, so none is disabled", nameOf(table)));
      } else {
        added.push_back(row);
      }
    }
    rows.insert(rows.begin(), added.begin(), added.end());
  }
  std::erase_if(rows, isDisabled);
  return rows;
}

}  // namespace

Archetype readArchetype(std::span<const JsonView> lineage) {
  Archetype archetype;
  archetype.source = lineage.front().dump();
  for (const JsonView file : lineage | std::views::reverse) {
    checkHeader(file);
    if (const auto facing = file.find("facing")) archetype.facing = facing->choice<MaterialSlot>();
  }
  SymbolInterner symbols;
  archetype.own = {symbols.intern("apron"),   symbols.intern(kOverApron), symbols.intern("blank-bay"),
                   symbols.intern("no-rule"), symbols.intern("slope"),    symbols.intern("flat")};
  for (const RuleTable table : kAll<RuleTable>) {
    for (const JsonView row : inheritedRows(lineage, table)) {
      const std::string place = fmt::format("rule {}", quote(row["name"].text()));
      archetype.tables[table].push_back(withPlace(place, [&] { return readRule(row, table, symbols); }));
    }
  }
  archetype.symbols = std::move(symbols).take();
  return archetype;
}

}  // namespace ashlar
