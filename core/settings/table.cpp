#include "core/settings/table.h"

#include <type_traits>
#include <utility>

#include "core/base/error.h"

namespace ashlar {
namespace {

/// `type` is for a string, whose kind its C++ type cannot tell.
template <auto Member>
constexpr SettingField field(SettingType type = SettingType::Text) {
  using Value = std::remove_cvref_t<decltype(std::declval<Settings>().*Member)>;
  if constexpr (std::is_enum_v<Value>) {
    return {SettingType::Choice, kNames<Value>,
            [](const Settings& from) -> SettingValue { return std::string(nameOf(from.*Member)); },
            [](Settings& to, const SettingValue& value) {
              to.*Member = static_cast<Value>(findName(kNames<Value>, std::get<std::string>(value)).value_or(0));
            }};
  } else {
    constexpr bool kIsFlag = std::is_same_v<Value, bool>;
    constexpr bool kIsNumber = std::is_arithmetic_v<Value> && !kIsFlag;
    using Held = std::conditional_t<kIsNumber, double, Value>;
    if (kIsFlag) type = SettingType::Flag;
    if (kIsNumber) type = std::is_integral_v<Value> ? SettingType::Whole : SettingType::Real;
    return {type,
            {},
            [](const Settings& from) -> SettingValue { return static_cast<Held>(from.*Member); },
            [](Settings& to, const SettingValue& value) { to.*Member = static_cast<Value>(std::get<Held>(value)); }};
  }
}

using S = Settings;
using enum SettingGroup;
constexpr Range kShare{0, 1};
constexpr Range kCourtSize{0.18, 0.68};
constexpr Range kCourtOffset{-0.35, 0.35};

// clang-format off
constexpr auto kRows = std::to_array<SettingRow>({
  {"seed", field<&S::seed>(), Building, "Seed",
   "Moves the setbacks, and picks among the archetype's choices.", {0, 4294967295.0}, Range{1, 99999}},
  {"buildingArchetype", field<&S::buildingArchetype>(SettingType::ArchetypeName), Building, "Archetype",
   "The table of rules that dresses the mass."},
  {"variant", field<&S::variant>(), Building, "Setbacks",
   "Cuts the shaft into one slice (classic-bank), two (corner-hq) or three (setback-tower)."},
  {"materialVariant", field<&S::materialVariant>(), Building, "Materials",
   "The colours of the eight material slots.", {}, {}, "", 1, true},
  {"stoneVariation", field<&S::stoneVariation>(), Building, "Stone variation",
   "The share of stone tiles that take another cell of the atlas, and its tone.", kShare, {}, "", 1, true},

  {"widthBays", field<&S::widthBays>(), Mass, "Width",
   "Width of the lot, in bays of 3.2 m.", {5, 48}, Range{5, 15}, "bays"},
  {"depthBays", field<&S::depthBays>(), Mass, "Depth",
   "Depth of the lot, in bays of 3.2 m.", {4, 48}, Range{4, 12}, "bays"},
  {"floors", field<&S::floors>(), Mass, "Floors",
   "All floors: podium, shaft and crown.", {4, 160}, Range{7, 30}, "floors"},
  {"podiumFloors", field<&S::podiumFloors>(), Mass, "Podium",
   "Floors in the podium, each 4.45 m high. Those above are 3.35 m.", {2, 6}, Range{2, 5}, "floors"},
  {"setbackFloors", field<&S::setbackFloors>(), Mass, "Crown height",
   "Floors in the crown, where there is one.", {1, 6}, Range{1, 4}, "floors"},
  {"towerScale", field<&S::towerScale>(), Mass, "Tower scale",
   "Lower values step each slice further in. No level gets narrower than four bays.", {0.62, 1}},
  {"crown", field<&S::crown>(), Mass, "Crown",
   "Tops the shaft with a narrower level."},

  {"massingPattern", field<&S::massingPattern>(), Footprint, "Massing",
   "One tower, a ring round a free court, or twin towers on one podium."},
  {"footprintStyle", field<&S::footprintStyle>(), Footprint, "Footprint",
   "The shape of a single tower, or of the west twin."},
  {"secondaryFootprintStyle", field<&S::secondaryFootprintStyle>(), Footprint, "East footprint",
   "The shape of the east twin."},
  {"footprintHeightMode", field<&S::footprintHeightMode>(), Footprint, "Shape reaches",
   "How far up an L, T, U or court goes. Levels above are rectangles, on piers."},
  {"hardInsetSide", field<&S::hardInsetSide>(), Footprint, "Terraced side",
   "The side on which each level steps back further, by the terrace depth. Not for twins."},
  {"hardInsetAmount", field<&S::hardInsetAmount>(), Footprint, "Terrace depth",
   "How far each level steps back on the terraced side, in units of 1.34 m.", {0, 4}},
  {"innerCourtWidth", field<&S::innerCourtWidth>(), Footprint, "Court width",
   "Width of an outer ring's court, as a share of the lot.", kCourtSize},
  {"innerCourtDepth", field<&S::innerCourtDepth>(), Footprint, "Court depth",
   "Depth of an outer ring's court, as a share of the lot.", kCourtSize},
  {"innerCourtOffsetX", field<&S::innerCourtOffsetX>(), Footprint, "Court to right",
   "Moves an outer ring's court to the right, as a share of half the lot.", kCourtOffset},
  {"innerCourtOffsetZ", field<&S::innerCourtOffsetZ>(), Footprint, "Court to front",
   "Moves an outer ring's court to the front, as a share of half the lot.", kCourtOffset},
  {"skybridgeEnabled", field<&S::skybridgeEnabled>(), Footprint, "Skybridge",
   "Joins twin towers with a bridge."},
  {"skybridgeFloor", field<&S::skybridgeFloor>(), Footprint, "Bridge height",
   "Floors between the podium and the twin towers' bridge.", {1, 160}, Range{3, 20}, "floors"},

  {"podiumStyle", field<&S::podiumStyle>(), Podium, "Style",
   "A front of columns, shop windows that lead to the corners, or grilles with loading docks at the sides."},
  {"entranceType", field<&S::entranceType>(), Podium, "Entrance",
   "A revolving door between lobby doors, a pair of lobby doors, or doors at the corners."},
  {"colonnade", field<&S::colonnade>(), Podium, "Portico",
   "Stands a portico of columns before the entrance."},
  {"cornerEntrance", field<&S::cornerEntrance>(), Podium, "Corner doors",
   "Adds entrances at both ends of the street front."},
  {"porticoProjection", field<&S::porticoProjection>(), Podium, "Portico depth",
   "The gap between the wall and the portico's columns.", {0, 3.2}, {}, "m"},
  {"inscription", field<&S::inscription>(), Podium, "Inscription",
   "The name on the portico's frieze and the plaques, carved in capitals.", {0, 32}, {}, "", 1, true},

  {"shaftRhythm", field<&S::shaftRhythm>(), Shaft, "Rhythm",
   "The pattern of windows and pilasters along the shaft."},
  {"centralAxisBays", field<&S::centralAxisBays>(), Shaft, "Central axis",
   "Width of the glazed axis on the front, in archetypes that have one. It narrows where bays run short.",
   {1, 5}, {}, "bays", 2},
  {"cornerTreatment", field<&S::cornerTreatment>(), Shaft, "Corners",
   "The shape of the piers at outer corners."},
  {"ornamentDensity", field<&S::ornamentDensity>(), Shaft, "Ornament",
   "How many bays get a spandrel panel, and how much trim and street furniture there is.", kShare},

  {"crownStyle", field<&S::crownStyle>(), Crown, "Crown style",
   "A plain attic, tall crown windows, or raised parapets at the corners."},
  {"crownDecorationStyle", field<&S::crownDecorationStyle>(), Crown, "Decoration",
   "The family of panels and finials on the skyline."},
  {"crownDecorationDensity", field<&S::crownDecorationDensity>(), Crown, "Amount",
   "How many panels and pediments stand on the parapet.", kShare},
  {"crownFinialRhythm", field<&S::crownFinialRhythm>(), Crown, "Finials",
   "The spacing of finials along the parapet."},
  {"crownFinialDensity", field<&S::crownFinialDensity>(), Crown, "Finial reach",
   "How far the finials reach from the corners toward the middle.", kShare},
  {"roofStyle", field<&S::roofStyle>(), Crown, "Roof",
   "A railed terrace, a metal pyramid with a crest or a statue, or a penthouse."},
  {"roofEquipmentDensity", field<&S::roofEquipmentDensity>(), Crown, "Equipment",
   "On a flat roof: a plant room from 0.12, air handlers from 0.32, a second box from 0.58, an antenna from 0.66.",
   kShare},

  {"age", field<&S::age>(), Weathering, "Age",
   "From newly built to a century in a coal-burning city.", kShare, {}, "", 1, true},
  {"streakLength", field<&S::streakLength>(), Weathering, "Streak length",
   "How far stains run down from sills and cornices.", {0.3, 6}, {}, "m", 1, true},
  {"sootDarkening", field<&S::sootDarkening>(), Weathering, "Soot darkening",
   "How black the soot is, where rain does not wash it off.", kShare, {}, "", 1, true},
  {"dampHeight", field<&S::dampHeight>(), Weathering, "Rising damp",
   "How far up the walls damp rises from the ground.", {0, 5}, {}, "m", 1, true},
  {"patinaSpread", field<&S::patinaSpread>(), Weathering, "Patina",
   "How readily bronze and roofs turn green where they get wet.", kShare, {}, "", 1, true},
  {"occupancy", field<&S::occupancy>(), Weathering, "Lit rooms",
   "About what share of the rooms are lit at dusk.", kShare, {}, "", 1, true},
});
// clang-format on

}  // namespace

std::span<const SettingRow> settingRows() { return kRows; }

std::vector<std::string_view> settingKeys() { return namesIn(kRows, &SettingRow::key); }

const SettingRow* findSetting(std::string_view key) {
  const auto rows = settingRows();
  const auto found = std::ranges::find(rows, key, &SettingRow::key);
  return found == rows.end() ? nullptr : &*found;
}

const SettingRow& settingRow(std::string_view key) {
  if (const SettingRow* row = findSetting(key)) return *row;
  throw InputError("{} is not a setting; {}", quote(key), suggest(key, settingKeys()));
}

}  // namespace ashlar
