#include "core/grammar/stages.h"
#include "core/kit/kit.h"

namespace ashlar {
namespace {

constexpr Metres kLowestAboveApron = 2.0;

struct Match {
  const Rule* rule = nullptr;
  const ModuleChoice* choice = nullptr;
};

struct Cell {
  Interval y;
  Match body;
  Match apron;
  Metres apronTop = 0;

  [[nodiscard]] bool sharesApronWith(const Cell& other) const {
    return apron.choice == other.apron.choice && apronTop == other.apronTop;
  }
};

class InfillPlacer {
 public:
  InfillPlacer(const Composer& composer, Wall& wall)
      : composer_(composer),
        wall_(wall),
        bodyRules_(composer.rulesFor(RuleTable::Infill, wall)),
        apronRules_(composer.rulesFor(RuleTable::Aprons, wall)),
        blankRule_{.name = composer.archetype.own.noRule},
        blank_{findModule("blank-bay"), composer.archetype.own.blankBay, 1},
        facts_(wall.facts),
        row_(wall.bays.size()) {
    bodies_.reserve(wall.cell(wall.tier->floors, 0));
  }

  void placeFloor(int floor) {
    const Interval y = wall_.tier->floorSpan(floor);
    for (int bay = 0; bay < wall_.bayCount(); ++bay) decide(floor, bay, y);
    for (int bay = 0; bay < wall_.bayCount(); ++bay) place(floor, bay);
  }

  /// A ribbon is open above and below, so it is closed wherever anything else, or nothing, is its neighbour.
  void closeRibbons() {
    const std::size_t aFloor = wall_.bays.size();
    const auto runsOn = [&](std::size_t lower) {
      const std::size_t upper = lower + aFloor;
      return upper < bodies_.size() && wall_.infill[lower] == wall_.infill[upper] &&
             bodyOf(lower).y.end == bodyOf(upper).y.start;
    };
    const GrammarSymbols& own = composer_.archetype.own;
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
      if (wall_.infill[i]->variants.data() != kRibbonVariants.data()) continue;
      const bool runsUp = runsOn(i);
      if (i >= aFloor && runsOn(i - aFloor)) {
        bodyOf(i).variant = runsUp ? Symbol::Empty : own.ribbonHead;
      } else {
        bodyOf(i).variant = runsUp ? own.ribbonFoot : own.ribbonSingle;
      }
    }
  }

 private:
  Placement& bodyOf(std::size_t cell) { return composer_.plan.placements[bodies_[cell]]; }
  Cell& cell(int bay) { return row_[static_cast<std::size_t>(bay)]; }

  template <class Predicate>
  [[nodiscard]] Match firstMatch(const std::vector<const Rule*>& rules, const Predicate& fits) const {
    for (const Rule* rule : rules) {
      const ModuleChoice* choice = rule->pick(composer_.plan.settings, facts_);
      if (choice != nullptr && fits(*rule, *choice->module)) return {rule, choice};
    }
    return {};
  }

  /// Overrides are applied last, but a cell's apron and ornament must suit what it will then hold.
  [[nodiscard]] const Module* overriddenOr(const Module* chosen, int floor, const WallBay& place) const {
    const Plan& plan = composer_.plan;
    if (plan.settings.overrides.empty()) return chosen;
    const Placement body{.name = {Symbol::Empty, floor, place.numberInEdge}, .edge = place.edge};
    const auto found = plan.settings.overrides.find(placementId(plan, body));
    const Module* module = found != plan.settings.overrides.end() ? findModule(found->second) : nullptr;
    return module != nullptr ? module : chosen;
  }

  void decide(int floor, int bay, Interval y) {
    const WallBay& place = wall_.bay(bay);
    const bool underBridge = place.meetsBridge && floor == wall_.bridgeFloor;
    const bool overBridge = place.meetsBridge && floor - 1 == wall_.bridgeFloor;
    if (underBridge) y = wall_.bridgeY;
    if (overBridge) y.start = wall_.bridgeY.end;
    Cell& decided = cell(bay) = {y};

    wall_.describeCell(floor, bay, facts_);
    const bool mayOpen = !underBridge && place.span.length() > kNarrowestOpening - kTouching;
    decided.body =
        firstMatch(bodyRules_, [&](const Rule&, const Module& module) { return mayOpen || !isOpening(module.kind); });
    if (decided.body.rule == nullptr) decided.body = {&blankRule_, &blank_};
    const Module& body = *overriddenOr(decided.body.choice->module, floor, place);
    wall_.infill.push_back(&body);
    if (underBridge || overBridge || isDoor(body.kind)) return;

    facts_[Fact::Infill] = static_cast<double>(kitPosition(body));
    decided.apron = firstMatch(apronRules_, [&](const Rule& rule, const Module& module) {
      decided.apronTop = snap(y.start + composer_.value(rule.height, module.usual.height));
      return y.end - decided.apronTop > kLowestAboveApron;
    });
  }

  [[nodiscard]] Corner wallCorner(int bay, End end) const {
    if (bay != wall_.endBay(end)) return Corner::Flush;
    return wall_.meetsPartyWall[end] ? Corner::Free : wall_.corners[end];
  }

  void place(int floor, int bay) {
    const WallBay& place = wall_.bay(bay);
    const Cell& decided = cell(bay);
    const auto draft = [&](const Match& match, Symbol part, Interval y) {
      Placement placement = composer_.draft(*match.rule, *match.choice, Layer::Infill);
      placement.name = {part, floor, place.numberInEdge};
      placement.span = place.span;
      placement.y = y;
      placement.zone = wall_.zoneAt(floor, bay);
      placement.corners = {{wallCorner(bay, End::Start), wallCorner(bay, End::End)}};
      return placement;
    };

    Placement body = draft(decided.body, Symbol::Empty, decided.y);
    if (decided.apron.rule != nullptr) {
      Placement apron = draft(decided.apron, composer_.archetype.own.apron, {decided.y.start, decided.apronTop});
      if (bay > 0 && !decided.sharesApronWith(cell(bay - 1))) apron.corners[End::Start] = Corner::Free;
      if (bay + 1 < wall_.bayCount() && !decided.sharesApronWith(cell(bay + 1))) apron.corners[End::End] = Corner::Free;
      composer_.place(apron, place.edge);
      body.y.start = decided.apronTop;
      if (findName(wall_.infill[wall_.cell(floor, bay)]->variants, kOverApron))
        body.variant = composer_.archetype.own.overApron;
    }
    if (wall_.looksOnto(Outlook::Party)) {
      body.variant = body.rule = composer_.archetype.own.party;
      body.facing = MaterialSlot::TerraCotta;  // common brick, as on a wall that is meant to be built against
      body.depth = 2 * kTouching;
    }
    bodies_.push_back(static_cast<PlacementIndex>(composer_.plan.placements.size()));
    composer_.place(body, place.edge);
  }

  const Composer& composer_;
  Wall& wall_;
  std::vector<const Rule*> bodyRules_;
  std::vector<const Rule*> apronRules_;
  Rule blankRule_;  // a cell that no rule takes is plain wall, never a hole
  ModuleChoice blank_;
  Facts facts_;
  std::vector<Cell> row_;
  std::vector<PlacementIndex> bodies_;  // floor by floor
};

}  // namespace

void placeInfill(const Composer& composer, Wall& wall) {
  wall.infill.reserve(wall.cell(wall.tier->floors, 0));
  InfillPlacer placer(composer, wall);
  for (int floor = 0; floor < wall.tier->floors; ++floor) placer.placeFloor(floor);
  placer.closeRibbons();
}

}  // namespace ashlar
