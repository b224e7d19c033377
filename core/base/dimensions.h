#pragma once

#include <cmath>

namespace ashlar {

/// +Y is up, the front faces +Z, the right faces +X, and the ground is y = 0.
using Metres = double;

inline constexpr Metres kBay = 3.2;
inline constexpr Metres kFloorHeight = 3.35;
inline constexpr Metres kPodiumFloorHeight = 4.45;

inline constexpr Metres kNarrowestLevel = 4 * kBay;
inline constexpr Metres kNarrowestGap = 1.5 * kBay;  ///< between facing walls
inline constexpr Metres kNarrowestOpening = 2.0;     ///< of a window or door bay
inline constexpr Metres kShortestEdge = 0.25;
inline constexpr Metres kShortestStep = kBay / 2;  ///< between sides: room for a cornice to turn in and out again
inline constexpr Metres kSmallestPiece = 0.02;
inline constexpr Metres kLongestOverhang = kBay / 2;
inline constexpr Metres kPierReach = 1.5 * kBay;
inline constexpr Metres kPierWidth = 1.2;
inline constexpr float kEyeHeight = 1.7F;

inline constexpr Metres kTouching = 0.001;  ///< faces nearer than this are in contact
inline constexpr Metres kSlack = 0.01;      ///< the checks overlook faults smaller than this

/// Plans hold whole micrometres, so that their text is short and loads back exactly.
inline Metres snap(Metres length) { return (std::rint(length * 1e6) / 1e6) + 0.0; }

inline bool near(Metres a, Metres b, Metres tolerance = kTouching) { return std::abs(a - b) < tolerance; }

}  // namespace ashlar
