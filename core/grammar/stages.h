#pragma once

#include <span>

#include "core/grammar/composer.h"

// The façade stages, in the order they run. Each has a file of its own.
namespace ashlar {

/// Settles the wall's bays: odd where something needs the centre, and in line with the wall below where they can be.
void divideIntoBays(const Composer& composer, std::span<const Wall> wallsBelow, Wall& wall);

/// Reserves bays: those that a bridge meets, and then those that the zone rules claim.
void reserveZones(const Composer& composer, Wall& wall);

/// Tiles the wall with one module to a cell, or two where an apron rule splits it.
void placeInfill(const Composer& composer, Wall& wall);

/// Stands piers, columns and ornaments at their stations.
void placePieces(const Composer& composer, const Wall& wall);

/// Runs courses along the walls and round their corners.
void placeCourses(const Composer& composer, std::span<const Wall> walls);

/// Covers, tops and equips each tower's highest level.
void placeRoofs(const Composer& composer, std::span<const Wall> walls);

}  // namespace ashlar
