#include "core/grammar/levels.h"

#include <fmt/core.h>

#include <cmath>

#include "core/base/random.h"

namespace ashlar {
namespace {

constexpr int kFewestSlicedFloors = 5;
constexpr int kFewestFloorsInSlice = 3;
constexpr double kTwinSetbackShare = 0.72;

Metres drawSetback(const Settings& settings, Mulberry32& random) {
  const double scale = std::clamp(settings.towerScale + random.between(-0.05, 0.04), 0.62, 0.96);
  return kBay * (1 - scale) * random.between(0.86, 1.08);
}

std::vector<int> drawSliceFloors(MassVariant variant, int floors, Mulberry32& random) {
  std::vector<int> slices;
  int left = floors;
  const auto take = [&](double wanted) {
    const int taken = std::min(left, std::max(kFewestFloorsInSlice, static_cast<int>(wanted)));
    if (taken > 0) slices.push_back(taken);
    left -= taken;
  };
  if (floors >= kFewestSlicedFloors && variant == MassVariant::CornerHq) {
    take(std::ceil(floors * random.between(0.56, 0.72)));
  } else if (floors >= kFewestSlicedFloors && variant == MassVariant::SetbackTower) {
    take(std::floor(floors * random.between(0.36, 0.5)));
    take(std::floor(floors * random.between(0.26, 0.38)));
  }
  take(left);
  return slices;
}

/// A slice's inset, in setbacks.
double drawProgression(MassVariant variant, int slice, Mulberry32& random) {
  if (variant == MassVariant::ClassicBank) return 1;
  const double steady = variant == MassVariant::CornerHq ? 0.65 + (0.95 * slice) : 0.75 + (1.15 * slice);
  return steady + random.between(-0.08, 0.12);
}

}  // namespace

std::vector<Level> drawLevels(const Settings& settings) {
  Mulberry32 random(settings.seed);
  const bool twins = settings.massingPattern == Massing::TwinTowers;
  const Metres setback = drawSetback(settings, random);
  const int crownFloors = settings.crown ? settings.setbackFloors : 0;

  std::vector<Level> levels;
  const auto stack = [&](std::string name, TierRole role, int floors, Metres inset) {
    const Metres base = levels.empty() ? 0 : levels.back().y.end;
    const Metres height = floors * (role == TierRole::Podium ? kPodiumFloorHeight : kFloorHeight);
    levels.push_back({std::move(name), role, floors, {base, snap(base + height)}, inset});
  };
  stack("podium", TierRole::Podium, settings.podiumFloors, 0);
  int slice = 0;
  for (const int floors :
       drawSliceFloors(settings.variant, settings.floors - settings.podiumFloors - crownFloors, random)) {
    const Metres inset = (twins ? kTwinSetbackShare : 1) * setback * drawProgression(settings.variant, slice, random);
    stack(fmt::format("shaft-{}", ++slice), TierRole::Shaft, floors, inset);
  }
  if (settings.crown) {
    const Metres from = twins ? setback : levels.back().inset;
    stack("crown", TierRole::Crown, crownFloors, from + (kBay * random.between(0.42, 0.68)));
  }
  return levels;
}

}  // namespace ashlar
