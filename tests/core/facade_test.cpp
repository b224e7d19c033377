#include <map>

#include "core/archetype/library.h"
#include "core/grammar/effect.h"
#include "core/kit/kit.h"
#include "tests/support.h"

namespace ashlar {
namespace {

/// Each zone on the edge, with its width in bays.
std::vector<std::string> zonesOn(const Plan& plan, std::string_view id) {
  std::vector<std::string> zones;
  for (const Zone& zone : plan.zones) {
    const Edge& edge = plan.edges[zone.edge];
    if (edge.id == id)
      zones.push_back(fmt::format("{} {}", nameOf(zone.kind), std::lround(zone.span.length() / edge.bays.width)));
  }
  return zones;
}

TEST(Zones, TheAxisNarrowsAndThenLosesItsPiers) {
  const auto front = [](std::string_view width) {
    return zonesOn(planWith({width, "centralAxisBays=5", "towerScale=1"}), "shaft-1/front/0");
  };
  EXPECT_THAT(front("widthBays=11"),
              ElementsAre("corner-pier 1", "side-pier 1", "central-axis 5", "side-pier 1", "corner-pier 1"));
  EXPECT_THAT(front("widthBays=9"),
              ElementsAre("corner-pier 1", "side-pier 1", "central-axis 3", "side-pier 1", "corner-pier 1"));
  EXPECT_THAT(front("widthBays=7"),
              ElementsAre("corner-pier 1", "side-pier 1", "central-axis 1", "side-pier 1", "corner-pier 1"));
  EXPECT_THAT(front("widthBays=5"), ElementsAre("corner-pier 1", "central-axis 1", "corner-pier 1"));
}

TEST(Zones, TheBaysThatABridgeMeetsHaveItsHeightAndNoWindow) {
  const Plan plan = planWith({"massingPattern=twin-towers", "skybridgeFloor=2"});
  const Zone& zone = theOne(plan.zones, [](const Zone& z) { return z.kind == ZoneKind::Bridge; });
  EXPECT_EQ(zone.y, tierNamed(plan, "skybridge").y);
  EXPECT_TRUE(zone.span.holds(tierNamed(plan, "skybridge").rect.z));
  EXPECT_EQ(moduleAt(plan, "shaft-1-west/right/0/infill/f2/b3"), "blank-bay");
}

TEST(Podium, TheGroundFloorHasMeaningOnEverySide) {
  const Plan plan = planWith({});
  EXPECT_EQ(moduleAt(plan, "podium/front/0/infill/f0/b4"), "revolving-door-bay");
  EXPECT_EQ(moduleAt(plan, "podium/front/0/infill/f0/b3"), "lobby-door");
  EXPECT_EQ(moduleAt(plan, "podium/front/0/infill/f0/b0"), "corner-entrance");
  EXPECT_EQ(moduleAt(plan, "podium/back/0/infill/f0/b4"), "loading-dock-bay");
  EXPECT_EQ(moduleAt(plan, "podium/back/0/infill/f0/b3"), "security-door");
  EXPECT_EQ(moduleAt(plan, "podium/left/0/infill/f0/b0"), "service-door");
  EXPECT_EQ(moduleAt(plan, "podium/left/0/infill/f0/b2"), "tall-lobby-window");
}

TEST(Podium, KeepsTheDepthHierarchy) {
  const Plan plan = planWith({"widthBays=13"});
  const std::map<std::string, Metres> depths{{"paired-column", 1.8},
                                             {"corner-entrance", 1.55},
                                             {"revolving-door-bay", 1.5},
                                             {"loading-dock-bay", 1.2},
                                             {"tall-lobby-window", 1.1}};
  for (const auto& [module, depth] : depths) EXPECT_EQ(placementsOf(plan, module).at(0).depth, depth) << module;
}

TEST(Podium, StandsOnAPlinthOrARusticatedBase) {
  EXPECT_EQ(placementsOf(planWith({}), "granite-plinth").at(0).y, (Interval{0, 0.74}));
  EXPECT_EQ(placementsOf(planWith({"buildingArchetype=federal-fortress"}), "rusticated-base-block").at(0).y,
            (Interval{0, 2.1}));
}

TEST(Shaft, AnOrnamentedBayIsTwoModulesThatTileIt) {
  const Plan plan = planWith({"ornamentDensity=1"});
  const Placement& apron = placementNamed(plan, "shaft-1/left/0/infill/apron/f1/b1");
  const Placement& window = placementNamed(plan, "shaft-1/left/0/infill/f1/b1");
  EXPECT_THAT(plan.symbols[apron.module], HasSubstr("spandrel"));
  EXPECT_EQ(apron.y.end, window.y.start);
  EXPECT_EQ(hull(apron.y, window.y), tierNamed(plan, "shaft-1").floorSpan(1));
  EXPECT_THAT(placementsOf(planWith({"ornamentDensity=0"}), "spandrel-panel"), IsEmpty());
}

TEST(Shaft, TerraCottaCyclesArcadeBrickArchBrick) {
  const Plan plan = planWith({"buildingArchetype=terra-cotta-arcade", "shaftRhythm=regular"});
  std::vector<std::string> column(5);
  for (std::size_t floor = 0; floor < column.size(); ++floor)
    column[floor] = moduleAt(plan, fmt::format("shaft-1/front/0/infill/f{}/b2", floor));
  EXPECT_THAT(column,
              ElementsAre("arcade-bay", "brick-window-bay", "arched-window-bay", "brick-window-bay", "arcade-bay"));
}

TEST(Facades, StreetFrontsAreSymmetric) {
  for (int i = 0; i < 60; ++i) {
    Settings settings = randomSettings(i);
    settings.massingPattern = Massing::SingleTower;
    settings.footprintStyle = FootprintStyle::Rectangle;
    const Plan plan = generatePlan(settings);
    std::map<std::tuple<Symbol, Metres, long>, int> balance;
    for (const Placement& p : plan.placements) {
      if (!p.edge || p.side != Side::Front) continue;
      const long offset = std::lround((p.span.centre() - plan.edges[*p.edge].span.centre()) * 97);
      if (offset != 0) balance[{p.module, p.y.start, std::abs(offset)}] += offset > 0 ? 1 : -1;
    }
    for (const auto& [key, sum] : balance)
      EXPECT_EQ(sum, 0) << plan.symbols[std::get<Symbol>(key)] << " in " << replay(settings);
  }
}

TEST(Facades, ACompoundFootprintReadsAsOneBuilding) {
  const Plan plan =
      planWith({"footprintStyle=courtyard-block", "widthBays=13", "depthBays=12", "podiumStyle=service-bank"});
  EXPECT_EQ(placementsOf(plan, "square-corner-pylon").size(), 4U);
  EXPECT_EQ(placementsOf(plan, "company-frieze").size(), 1U);
  EXPECT_EQ(placementsOf(plan, "roof-statue-mast").size(), 1U);
  const Rect lot = massBounds(plan).plan;
  EXPECT_THAT(placementsOf(plan, "loading-dock-bay"), Not(IsEmpty()));
  for (const Placement& dock : placementsOf(plan, "loading-dock-bay"))
    EXPECT_EQ(backPlane(plan, dock), lot.plane(dock.side));
  const Placement& cornice = placementNamed(plan, "podium-left-bar/left/0/trim/podium-cornice/b0");
  EXPECT_EQ(cornice.span, edgeNamed(plan, "podium-left-bar/left/0").span);
  EXPECT_THAT(cornice.corners, ElementsAre(Corner::Flush, Corner::Flush));
}

TEST(Facades, IdsAreUniqueAndSurviveUnrelatedEdits) {
  const auto shaftOf = [](const Plan& plan) {
    std::map<std::string, std::string> modules;
    for (const Placement& p : plan.placements) {
      const std::string id = placementId(plan, p);
      EXPECT_TRUE(modules.emplace(id, plan.symbols[p.module]).second) << id;
    }
    std::erase_if(modules, [](const auto& entry) { return !entry.first.starts_with("shaft"); });
    return modules;
  };
  for (int i = 0; i < 20; ++i) {
    Settings settings = randomSettings(i);
    settings.crown = true;
    const auto before = shaftOf(generatePlan(settings));
    settings.colonnade = !settings.colonnade;
    settings.roofStyle = RoofStyle::FlatTerrace;
    EXPECT_EQ(shaftOf(generatePlan(settings)), before);
  }
}

TEST(Facades, TheSeedVariesEveryArchetype) {
  for (const std::string_view archetype : archetypeNames({})) {
    std::set<std::vector<std::size_t>> usages;
    for (std::uint32_t seed = 1; seed <= 12; ++seed) {
      usages.insert(moduleUsage(generatePlan({.seed = seed,
                                              .buildingArchetype = std::string(archetype),
                                              .variant = MassVariant::ClassicBank,
                                              .towerScale = 1,
                                              .crown = false})));
    }
    EXPECT_GT(usages.size(), 1U) << archetype;
  }
}

TEST(Roofs, EachThresholdAddsItsOwnEquipment) {
  const auto count = [](std::string_view density) {
    return std::ranges::count(planWith({"roofStyle=flat-terrace", density}).placements, Layer::Roof, &Placement::layer);
  };
  EXPECT_EQ(count("roofEquipmentDensity=0.11"), 0);
  EXPECT_EQ(count("roofEquipmentDensity=0.12"), 1);
  EXPECT_EQ(count("roofEquipmentDensity=0.32"), 2);
  EXPECT_EQ(count("roofEquipmentDensity=0.58"), 3);
  EXPECT_EQ(count("roofEquipmentDensity=0.66"), 4);
}

TEST(Roofs, EquipmentStandsInsideTheParapetAndApart) {
  for (int i = 0; i < 100; ++i) {
    Settings settings = randomSettings(i);
    settings.roofStyle = RoofStyle::ServicePenthouse;
    const Plan plan = generatePlan(settings);
    std::vector<Rect> taken;
    for (const Placement& piece : plan.placements) {
      if (piece.layer != Layer::Roof) continue;
      const Box box = ownedBox(plan, piece);
      const auto carries = [&](const Tier& t) {
        return t.y.end == box.y.start && subtract(box.plan.grown(1), std::span(&t.rect, 1)).empty();
      };
      EXPECT_TRUE(std::ranges::any_of(plan.tiers, carries)) << replay(settings);
      EXPECT_TRUE(std::ranges::none_of(taken, [&](const Rect& other) { return overlap(other, box.plan); }))
          << replay(settings);
      taken.push_back(box.plan);
    }
    EXPECT_THAT(taken, Not(IsEmpty())) << replay(settings);
  }
}

TEST(Roofs, BothTwinsGetOne) {
  EXPECT_EQ(placementsOf(planWith({"massingPattern=twin-towers"}), "roof-statue-mast").size(), 2U);
}

TEST(Effect, TellsIdleSettingsFromLiveOnes) {
  const auto isLive = [](std::string_view key, Assignments state) {
    const Settings settings = settingsWith(state);
    return hasEffect(settingRow(key), settings, generatePlan(settings));
  };
  EXPECT_TRUE(isLive("floors", {}));
  EXPECT_TRUE(isLive("materialVariant", {}));
  EXPECT_FALSE(isLive("skybridgeFloor", {}));
  EXPECT_TRUE(isLive("skybridgeFloor", {"massingPattern=twin-towers"}));
  EXPECT_FALSE(isLive("setbackFloors", {"crown=false"}));
  EXPECT_FALSE(isLive("centralAxisBays", {"buildingArchetype=federal-fortress"}));
}

}  // namespace
}  // namespace ashlar
