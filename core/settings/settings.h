#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "core/base/names.h"
#include "core/base/rect.h"

namespace ashlar {

enum class MassVariant : std::uint8_t { ClassicBank, SetbackTower, CornerHq };
constexpr auto namesOf(MassVariant /*tag*/) { return nameList("classic-bank", "setback-tower", "corner-hq"); }

enum class MaterialVariant : std::uint8_t { LightLimestone, DarkGranite, AgedTerraCotta };
constexpr auto namesOf(MaterialVariant /*tag*/) {
  return nameList("light-limestone", "dark-granite", "aged-terra-cotta");
}

enum class Massing : std::uint8_t { SingleTower, OuterRing, TwinTowers };
constexpr auto namesOf(Massing /*tag*/) { return nameList("single-tower", "outer-ring", "twin-towers"); }

enum class FootprintStyle : std::uint8_t { Rectangle, LShape, TShape, UShape, Courtyard, HighRiseBlock };
constexpr auto namesOf(FootprintStyle /*tag*/) {
  return nameList("rectangle", "l-shape", "t-shape", "u-shape", "courtyard-block", "high-rise-block");
}

enum class HeightMode : std::uint8_t { FullHeight, LowerTiersOnly, PodiumOnly };
constexpr auto namesOf(HeightMode /*tag*/) { return nameList("full-height", "lower-tiers-only", "podium-only"); }

enum class InsetSide : std::uint8_t { None, Front, Back, Left, Right };
constexpr auto namesOf(InsetSide /*tag*/) { return nameList("none", "front", "back", "left", "right"); }

enum class PodiumStyle : std::uint8_t { Colonnade, CornerEntrance, ServiceBank };
constexpr auto namesOf(PodiumStyle /*tag*/) { return nameList("colonnade", "corner-entrance", "service-bank"); }

enum class EntranceType : std::uint8_t { CenterRevolving, PairedLobby, CornerBank };
constexpr auto namesOf(EntranceType /*tag*/) { return nameList("center-revolving", "paired-lobby", "corner-bank"); }

enum class ShaftRhythm : std::uint8_t { Regular, Paired, ChicagoGrid };
constexpr auto namesOf(ShaftRhythm /*tag*/) { return nameList("regular", "paired", "chicago-grid"); }

enum class CornerTreatment : std::uint8_t { SquarePiers, RoundedPiers };
constexpr auto namesOf(CornerTreatment /*tag*/) { return nameList("square-piers", "rounded-piers"); }

enum class CrownStyle : std::uint8_t { FlatParapet, WindowedCrown, CornerParapets };
constexpr auto namesOf(CrownStyle /*tag*/) { return nameList("flat-parapet", "windowed-crown", "corner-parapets"); }

enum class CrownDecoration : std::uint8_t { Restrained, Classical, Skyline };
constexpr auto namesOf(CrownDecoration /*tag*/) { return nameList("restrained", "classical", "skyline"); }

enum class FinialRhythm : std::uint8_t { CornersOnly, EdgeSparse, EdgeRegular, EdgeDense, SkylineSpikes };
constexpr auto namesOf(FinialRhythm /*tag*/) {
  return nameList("corners-only", "edge-sparse", "edge-regular", "edge-dense", "skyline-spikes");
}

enum class RoofStyle : std::uint8_t { FlatTerrace, PyramidalMetal, StatueTower, ServicePenthouse };
constexpr auto namesOf(RoofStyle /*tag*/) {
  return nameList("flat-terrace", "pyramidal-metal", "statue-tower", "service-penthouse");
}

inline constexpr std::string_view kUsualInscription = "Union Trust";

struct Archetype;

/// Everything that decides a building, at its defaults. `settingRows()` describes and bounds each plain member.
struct Settings {  // NOLINT(clang-analyzer-optin.performance.Padding): callers name members in the manual's order
  std::uint32_t seed = 1042;
  std::string buildingArchetype = "board-of-trade-tower";
  MassVariant variant = MassVariant::SetbackTower;
  MaterialVariant materialVariant = MaterialVariant::LightLimestone;
  double stoneVariation = 0;

  int widthBays = 9;
  int depthBays = 7;
  int floors = 17;
  int podiumFloors = 3;
  int setbackFloors = 2;
  double towerScale = 0.82;
  bool crown = true;

  Massing massingPattern = Massing::SingleTower;
  FootprintStyle footprintStyle = FootprintStyle::Rectangle;
  FootprintStyle secondaryFootprintStyle = FootprintStyle::Rectangle;
  HeightMode footprintHeightMode = HeightMode::FullHeight;
  InsetSide hardInsetSide = InsetSide::None;
  double hardInsetAmount = 0;
  double innerCourtWidth = 0.38;
  double innerCourtDepth = 0.42;
  double innerCourtOffsetX = 0;
  double innerCourtOffsetZ = 0;
  bool skybridgeEnabled = true;
  int skybridgeFloor = 8;

  PodiumStyle podiumStyle = PodiumStyle::Colonnade;
  EntranceType entranceType = EntranceType::CenterRevolving;
  bool colonnade = true;
  bool cornerEntrance = true;
  Metres porticoProjection = 1.8;
  std::string inscription{kUsualInscription};

  ShaftRhythm shaftRhythm = ShaftRhythm::ChicagoGrid;
  int centralAxisBays = 3;
  CornerTreatment cornerTreatment = CornerTreatment::RoundedPiers;
  double ornamentDensity = 0.72;

  CrownStyle crownStyle = CrownStyle::WindowedCrown;
  CrownDecoration crownDecorationStyle = CrownDecoration::Classical;
  double crownDecorationDensity = 0.6;
  FinialRhythm crownFinialRhythm = FinialRhythm::EdgeRegular;
  double crownFinialDensity = 0.55;
  RoofStyle roofStyle = RoofStyle::StatueTower;
  double roofEquipmentDensity = 0.7;

  double age = 0.5;
  Metres streakLength = 2.2;
  double sootDarkening = 0.7;
  Metres dampHeight = 1.4;
  double patinaSpread = 0.6;
  double occupancy = 0.45;

  /// The user's own archetypes, which `buildingArchetype` may name.
  std::map<std::string, std::shared_ptr<const Archetype>> archetypes;
  std::map<std::string, std::string> overrides;  ///< placement id to module id
  std::vector<Rect> footprint;                   ///< if any, in place of the lot's size and style
  std::vector<Side> partyWalls;

  bool operator==(const Settings&) const = default;
};

/// One setting's value as files and messages spell it: a flag, a number or a name.
using SettingValue = std::variant<bool, double, std::string>;

/// A legal request that had to give way to another for the building to be sound.
struct Adjustment {
  std::string key;
  SettingValue requested;
  SettingValue used;
  std::string why;

  bool operator==(const Adjustment&) const = default;
};

}  // namespace ashlar
