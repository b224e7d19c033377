#include "core/settings/normalize.h"

#include "core/settings/values.h"

namespace ashlar {
namespace {

constexpr int kTwinPodiumBays = 11;  // two towers of four bays and a gap of 2.2
constexpr int kHighRiseBays = 5;     // 86% of it still spans four
constexpr int kRingBays = 6;         // a court of two bays between bars of 1.8

void fitFloors(Normalized& result) {
  const Settings& settings = result.settings;
  constexpr std::string_view kWhy = "the shaft keeps at least one floor";
  const int outsideShaft = settings.floors - 1;
  if (settings.crown) {
    const int room = std::max(1, outsideShaft - settings.podiumFloors);
    result.adjust("setbackFloors", 1.0 * std::min(settings.setbackFloors, room), kWhy);
  }
  const int room = outsideShaft - (settings.crown ? settings.setbackFloors : 0);
  result.adjust("podiumFloors", 1.0 * std::min(settings.podiumFloors, room), kWhy);
}

void fitLot(Normalized& result) {
  const Settings& settings = result.settings;
  if (!settings.footprint.empty()) {
    result.adjust("massingPattern", "single-tower", "the footprint is drawn by hand");
    result.adjust("footprintStyle", "rectangle", "the footprint is drawn by hand");
  } else if (settings.massingPattern == Massing::TwinTowers) {
    result.adjust("widthBays", 1.0 * std::max(settings.widthBays, kTwinPodiumBays),
                  "two towers and their gap need a wider podium");
  } else if (settings.massingPattern == Massing::OuterRing) {
    if (std::min(settings.widthBays, settings.depthBays) >= kRingBays) return;
    result.adjust("massingPattern", "single-tower", "a court under two bays across is filled; a ring needs 6 x 6 bays");
    result.adjust("footprintStyle", "rectangle", "a filled ring is a rectangle");
  } else if (settings.footprintStyle == FootprintStyle::HighRiseBlock) {
    result.adjust("depthBays", 1.0 * std::max(settings.depthBays, kHighRiseBays),
                  "a high-rise block needs five bays each way");
  }
}

}  // namespace

void Normalized::adjust(std::string_view key, const SettingValue& used, std::string_view why) {
  const SettingRow& row = settingRow(key);
  const SettingValue requested = row.field.get(settings);
  if (requested == used) return;
  assign(settings, row, used);
  adjustments.push_back({std::string(key), requested, used, std::string(why)});
}

Normalized normalize(const Settings& requested) {
  validate(requested);
  Normalized result{requested, {}};
  fitFloors(result);
  fitLot(result);

  return result;
}

}  // namespace ashlar
