#include "core/archetype/read_rule.h"

#include <cctype>

#include "core/archetype/read_conditions.h"
#include "core/kit/kit.h"

namespace ashlar {
namespace {

constexpr Metres kLargestPiece = 100;
constexpr int kMostBays = 48;

}  // namespace

std::vector<std::string_view> keysOf(RuleTable table) {
  std::vector<std::string_view> keys{"name", "when", "disabled"};
  const auto add = [&](std::initializer_list<std::string_view> more) { keys.insert(keys.end(), more); };
  if (table == RuleTable::Zones) {
    add({"kind", "bays", "fewest", "flank", "keep"});
    return keys;
  }
  add({"module", "choose", "chance", "per", "variant", "facing", "depth"});
  if (table != RuleTable::Infill) add({"height"});
  if (table == RuleTable::Courses) add({"from", "y", "offset", "joint"});
  if (table == RuleTable::Pieces)
    add({"layer", "at", "from", "y", "until", "width", "offset", "margin", "spacing", "share"});
  if (table == RuleTable::Roof) add({"at", "width", "pitch"});
  return keys;
}

bool suits(RuleTable table, ModuleKind kind) {
  using enum ModuleKind;
  switch (table) {
    case RuleTable::Infill:
      return kind == Wall || isOpening(kind);
    case RuleTable::Aprons:
      return kind == Wall || kind == Plinth;
    case RuleTable::Courses:
      return kind == Course || kind == Strip;
    case RuleTable::Pieces:
      return kind == Column || kind == Pier || kind == Pediment || kind == Ornament;
    default:
      return kind == Roof || kind == Lantern || kind == Summit || kind == Equipment;
  }
}

namespace {

template <class Predicate>
ModuleChoice readModule(JsonView place, std::string_view id, double weight, const Predicate& allowed,
                        SymbolInterner& symbols) {
  const Module* module = findModule(id);
  if (module != nullptr && allowed(module->kind)) return {module, symbols.intern(id), weight};
  std::vector<std::string_view> ids;
  for (const Module& other : kit()) {
    if (allowed(other.kind)) ids.push_back(other.id);
  }
  place.fail(
      fmt::format("{} {}; {}", quote(id), module != nullptr ? "cannot go here" : "is not a module", suggest(id, ids)));
}

void readModules(JsonView row, RuleTable table, Rule& rule, SymbolInterner& symbols) {
  const auto allowed = [&](ModuleKind kind) { return suits(table, kind); };
  if (const auto choose = row.find("choose")) {
    if (row.find("module")) row.fail(R"(has both "module" and "choose"; keep one)");
    for (const auto& [id, weight] : choose->members()) {
      rule.choices.push_back(readModule(weight, id, weight.number(1e-3, 1e6), allowed, symbols));
    }
    if (rule.choices.empty()) choose->fail("is empty; list modules with their weights");
  } else {
    rule.choices.push_back(readModule(row["module"], row["module"].text(), 1, allowed, symbols));
  }
  if (const auto variant = row.find("variant")) {
    for (const ModuleChoice& choice : rule.choices) {
      rule.variant = symbols.intern(choice.module->variants[variant->oneOf(choice.module->variants)]);
    }
  }
  if (const auto joint = row.find("joint")) {
    rule.joint =
        readModule(*joint, joint->text(), 1, [](ModuleKind kind) { return kind == ModuleKind::Joint; }, symbols);
    for (const ModuleChoice& choice : rule.choices) {
      if (findName(rule.joint->module->variants, choice.module->id)) continue;
      joint->fail(fmt::format("{} cannot turn a {} round a corner; choose another, or none for a mitre", joint->text(),
                              choice.module->id));
    }
  }
}

/// The amount must stay within bounds over its setting's whole range.
Amount readAmount(JsonView json, double low, double high) {
  if (json.isNumber()) return {json.number(low, high)};
  Amount amount;
  if (json.isObject()) {
    json.allowOnly(nameList("setting", "plus"));
    amount.fixed = json["plus"].number();
  }
  const JsonView name = json.isObject() ? json["setting"] : json;
  const std::string& key = name.text();
  amount.setting = name.blame([&] { return &settingRow(key); });
  if (amount.setting->isWeathering()) name.fail("a rule cannot use this, since weathering changes no geometry");
  if (!amount.setting->isNumber()) name.fail("that setting is not a number");
  const Range reach{amount.setting->legal.low + amount.fixed, amount.setting->legal.high + amount.fixed};
  if (reach.low < low || reach.high > high) {
    json.fail(fmt::format("runs from {} to {}, but must stay from {} to {}", reach.low, reach.high, low, high));
  }
  return amount;
}

void readSizes(JsonView row, Rule& rule) {
  const auto read = [&](std::string_view key, auto& member, double low, double high) {
    if (const auto json = row.find(key)) member = readAmount(*json, low, high);
  };
  read("chance", rule.chance, 0, 1);
  read("share", rule.share, 0, 1);
  read("pitch", rule.pitch, 0.1, 4);
  read("bays", rule.bays, 1, kMostBays);
  read("spacing", rule.spacing, 0.5, kLargestPiece);
  read("y", rule.y, -kLargestPiece, kLargestPiece);
  read("until", rule.until, -kLargestPiece, kLargestPiece);
  read("offset", rule.offset, -2 * kBay, 2 * kBay);
  read("margin", rule.margin, -kBay, kLargestPiece);
  read("width", rule.width, kSmallestPiece, kLargestPiece);
  read("height", rule.height, kSmallestPiece, kLargestPiece);
  read("depth", rule.depth, kSmallestPiece, kLargestPiece);
}

ZoneKind readZoneKind(JsonView json) {
  const auto kind = json.choice<ZoneKind>();
  if (kind == ZoneKind::Bridge) json.fail("the skybridge claims that zone itself; choose another");
  return kind;
}

void readZone(JsonView row, Rule& rule) {
  rule.kind = readZoneKind(row["kind"]);
  if (const auto flank = row.find("flank")) rule.flank = readZoneKind(*flank);
  if (const auto fewest = row.find("fewest")) rule.fewest = fewest->whole(1, kMostBays);
  if (const auto keep = row.find("keep")) rule.keep = keep->whole(0, kMostBays);
}

void readPosition(JsonView row, RuleTable table, Rule& rule) {
  if (const auto per = row.find("per")) rule.per = per->choice<DrawScope>();
  if (const auto from = row.find("from")) rule.from = from->choice<Datum>();
  if (const auto facing = row.find("facing")) rule.facing = facing->choice<MaterialSlot>();
  if (const auto layer = row.find("layer")) {
    rule.layer = layer->oneOf(nameList("structure", "ornament")) == 0 ? Layer::Structure : Layer::Ornament;
  }
  if (table == RuleTable::Pieces) rule.at = row["at"].choice<Station>();
  if (table == RuleTable::Roof) rule.onRoof = row["at"].choice<RoofStation>();
  if (rule.height && rule.until) row.fail(R"(has both "height" and "until"; keep one)");
}

const std::string& readName(JsonView json) {
  constexpr std::size_t kLongestName = 64;
  const std::string& name = json.text();
  const auto fitsAnId = [](unsigned char c) { return c != '/' && std::iscntrl(c) == 0; };
  if (name.empty() || name.size() > kLongestName || !std::ranges::all_of(name, fitsAnId)) {
    json.fail(fmt::format("a rule's name goes into ids; use 1 to {} characters, and no slash", kLongestName));
  }
  return name;
}

}  // namespace

Rule readRule(JsonView row, RuleTable table, SymbolInterner& symbols) {
  row.allowOnly(keysOf(table));
  Rule rule;
  const std::string& name = readName(row["name"]);
  rule.name = symbols.intern(name);
  rule.nameHash = Hash().withText(name);
  if (const auto when = row.find("when")) readConditions(*when, table, rule);
  readSizes(row, rule);
  if (table == RuleTable::Zones) {
    readZone(row, rule);
  } else {
    readModules(row, table, rule, symbols);
    readPosition(row, table, rule);
  }
  return rule;
}

}  // namespace ashlar
