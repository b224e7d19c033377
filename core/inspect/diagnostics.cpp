#include "core/inspect/diagnostics.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <numeric>

#include "core/kit/kit.h"
#include "core/mesh/texture_scale.h"
#include "core/settings/values.h"

namespace ashlar {
namespace {

using Kind = Subject::Kind;
using Cells = std::vector<Cell>;
using BySlot = EnumArray<MaterialSlot, std::size_t>;

template <class Enum>
Cell named(Enum value) {
  return std::string(nameOf(value));
}

Cell counted(std::size_t count) { return static_cast<double>(count); }

/// One row for each subject of a kind: its id, what `describe` says, and its box.
template <class Describe>
DataTable subjectTable(const Plan& plan, Kind kind, std::initializer_list<std::string_view> columns,
                       const Describe& describe) {
  DataTable table{{"id"}};
  table.columns.insert(table.columns.end(), columns);
  table.columns.insert(table.columns.end(), {"x0", "x1", "y0", "y1", "z0", "z1"});
  for (Subject subject{kind, 0}; subject.index < countOf(plan, kind); ++subject.index) {
    Cells cells = describe(subject);
    cells.insert(cells.begin(), kind == Kind::Finding ? counted(subject.index + 1) : Cell(idOf(plan, subject)));
    const Box box = boxOf(plan, subject);
    for (const Interval span : {box.plan.x, box.y, box.plan.z})
      cells.insert(cells.end(), {snap(span.start), snap(span.end)});
    table.rows.push_back({std::move(cells), subject});
  }
  return table;
}

void appendSlots(const BySlot& triangles, Cells& cells) {
  cells.push_back(counted(std::reduce(triangles.begin(), triangles.end())));
  for (const std::size_t count : triangles) cells.push_back(counted(count));
}

void appendSlotColumns(DataTable& table) {
  table.columns.emplace_back("triangles");
  table.columns.insert(table.columns.end(), kNames<MaterialSlot>.begin(), kNames<MaterialSlot>.end());
}

void addTriangles(const Prototype& prototype, std::size_t times, BySlot& triangles) {
  for (const MaterialSlot slot : kAll<MaterialSlot>) triangles[slot] += prototype.ranges[slot].triangleCount() * times;
}

DataTable settingsTable(const Plan& plan, const Model& /*model*/) {
  DataTable table{{"key", "used", "adjustment"}};
  for (const SettingRow& row : settingRows()) {
    const SettingValue value = row.field.get(plan.settings);
    const auto adjustment = std::ranges::find(plan.adjustments, row.key, &Adjustment::key);
    table.rows.push_back({{std::string(row.key), row.isNumber() ? Cell(std::get<double>(value)) : Cell(toText(value)),
                           adjustment == plan.adjustments.end() ? "" : describe(*adjustment)}});
  }
  return table;
}

DataTable tiersTable(const Plan& plan, const Model& /*model*/) {
  return subjectTable(plan, Kind::Tier, {"role", "piece", "floors", "inset"}, [&](Subject subject) {
    const Tier& tier = plan.tiers[subject.as<TierIndex>()];
    return Cells{named(tier.role), tier.piece, 1.0 * tier.floors, tier.inset};
  });
}

DataTable sidesTable(const Plan& plan, const Model& /*model*/) {
  DataTable table{{"tier", "side", "interval", "start", "end", "blockedBy"}};
  for (const TierSide& side : plan.sides) {
    const auto add = [&](const char* interval, Interval span, const std::string& by) {
      table.rows.push_back(
          {{plan.tiers[side.tier].name, named(side.side), interval, span.start, span.end, by}, Subject::of(side.tier)});
    };
    add("full", side.full, "");
    for (const Blocker& blocker : side.blockers) add("blocker", blocker.span, plan.tiers[blocker.by].name);
  }
  return table;
}

DataTable edgesTable(const Plan& plan, const Model& /*model*/) {
  return subjectTable(plan, Kind::Edge, {"length", "bays", "bayWidth", "startCorner", "endCorner"},
                      [&](Subject subject) {
                        const Edge& edge = plan.edges[subject.as<EdgeIndex>()];
                        return Cells{snap(edge.span.length()), 1.0 * edge.bays.count, edge.bays.width,
                                     named(edge.corners[End::Start]), named(edge.corners[End::End])};
                      });
}

DataTable zonesTable(const Plan& plan, const Model& /*model*/) {
  return subjectTable(plan, Kind::Zone, {"kind"},
                      [&](Subject subject) { return Cells{named(plan.zones[subject.index].kind)}; });
}

DataTable placementsTable(const Plan& plan, const Model& model) {
  DataTable table = subjectTable(plan, Kind::Placement, {"module", "layer", "rule"}, [&](Subject subject) {
    const Placement& placement = plan.placements[subject.as<PlacementIndex>()];
    return Cells{plan.symbols[placement.module], named(placement.layer), plan.symbols[placement.rule]};
  });
  std::vector<BySlot> triangles(plan.placements.size());
  for (const Prototype& prototype : model.prototypes) {
    for (const Instance& instance : prototype.instances.of(model.instances)) {
      if (instance.source.kind == Source::Kind::Placement) addTriangles(prototype, 1, triangles[instance.source.index]);
    }
  }
  appendSlotColumns(table);
  for (std::size_t i = 0; i < triangles.size(); ++i) appendSlots(triangles[i], table.rows[i].cells);
  return table;
}

DataTable modulesTable(const Plan& plan, const Model& model) {
  struct Use {
    std::size_t placed = 0;
    std::optional<Subject> first;
    BySlot triangles{};
  };
  std::map<std::string_view, Use> uses;
  for (const Module& module : kit()) uses[module.id];
  for (const PlacementIndex index : plan.placements.indices()) {
    Use& use = uses[plan.symbols[plan.placements[index].module]];
    if (use.placed++ == 0) use.first = Subject::of(index);
  }
  for (const Prototype& prototype : model.prototypes) {
    if (uses.contains(prototype.module->id))
      addTriangles(prototype, prototype.instances.count, uses[prototype.module->id].triangles);
  }
  DataTable table{{"module", "status", "placed"}};
  appendSlotColumns(table);
  for (const auto& [id, use] : uses) {
    const char* status = use.placed > 0 ? "used" : "unused";
    table.rows.push_back(
        {{std::string(id), findModule(id) == nullptr ? "missing" : status, counted(use.placed)}, use.first});
    appendSlots(use.triangles, table.rows.back().cells);
  }
  return table;
}

DataTable slotsTable(const Plan& /*plan*/, const Model& model) {
  DataTable table{{"slot", "triangles", "metresPerRepeat"}};
  const BySlot triangles = model.trianglesBySlot();
  for (const MaterialSlot slot : kAll<MaterialSlot>) {
    TextureScale whole;
    for (const Prototype& prototype : model.prototypes)
      whole.add(textureScaleOf(model, prototype, slot), prototype.instances.count);
    table.rows.push_back({{named(slot), counted(triangles[slot]), snap(whole.metresPerRepeat())}});
  }
  return table;
}

DataTable capsTable(const Plan& plan, const Model& /*model*/) {
  DataTable table = subjectTable(plan, Kind::Cap, {"kind"},
                                 [&](Subject subject) { return Cells{named(plan.caps[subject.index].kind)}; });
  std::ranges::move(subjectTable(plan, Kind::Support, {"kind"}, [](Subject) { return Cells{"pier"}; }).rows,
                    std::back_inserter(table.rows));
  return table;
}

DataTable findingsTable(const Plan& plan, const Model& /*model*/) {
  return subjectTable(plan, Kind::Finding, {"rule", "parties", "message", "cause"}, [&](Subject subject) {
    const Finding& finding = plan.findings[subject.index];
    return Cells{finding.rule, fmt::format("{}", fmt::join(finding.subjects, ", ")), finding.message, finding.cause};
  });
}

constexpr auto kDiagnostics = std::to_array<Diagnostic>({
    {"settings", "The seed and the normalized settings.", settingsTable},
    {"tiers", "Each rectangle of each level, with its role, footprint piece, inset and bounds.", tiersTable},
    {"sides", "Each tier's full sides, and the blockers that are subtracted from them.", sidesTable},
    {"edges", "The exposed edges that are left, with their bays and corner kinds.", edgesTable},
    {"zones", "The reserved zones.", zonesTable},
    {"placements", "Each placement's rule, module, owned box, and triangles by slot.", placementsTable},
    {"modules", "Usage and triangles by slot, and which modules are unused or missing.", modulesTable},
    {"slots", "Triangles, and the measured metres to one repeat of texture.", slotsTable},
    {"caps", "Soffits, decks, deck edges, connectors and piers.", capsTable},
    {"findings", "Every finding, with exact duplicates and overlapping pairs among them.", findingsTable},
});

}  // namespace

std::vector<std::size_t> DataTable::orderBy(std::optional<std::size_t> column, bool ascending) const {
  std::vector<std::size_t> order(rows.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  if (!column) return order;
  std::ranges::sort(order, [&, key = *column](std::size_t a, std::size_t b) {
    const Cell& first = rows[a].cells[key];
    const Cell& second = rows[b].cells[key];
    return first == second ? a < b : (first < second) == ascending;
  });
  return order;
}

std::string textOf(const Cell& cell) {
  const auto* number = std::get_if<double>(&cell);
  if (number == nullptr) return std::get<std::string>(cell);
  const double shown = (std::round(*number * 1000) / 1000) + 0.0;  // with no sign on a zero
  return fmt::format("{:.{}f}", shown, shown == std::floor(shown) ? 0 : 3);
}

std::span<const Diagnostic> diagnostics() { return kDiagnostics; }

}  // namespace ashlar
