#pragma once

#include "core/check/inspection.h"

// One function for each row of `invariants()`.
namespace ashlar {

void checkFloorCount(Inspection& inspection);
void checkSlivers(Inspection& inspection);
void checkBridges(Inspection& inspection);
void checkClosure(Inspection& inspection);
void checkSupport(Inspection& inspection);
void checkExposedEdges(Inspection& inspection);
void checkCornerKinds(Inspection& inspection);
void checkInfill(Inspection& inspection);
void checkLayers(Inspection& inspection);
void checkDuplicateOwners(Inspection& inspection);
void checkZones(Inspection& inspection);
void checkTrim(Inspection& inspection);
void checkOpenings(Inspection& inspection);
void checkMeaning(Inspection& inspection);
void checkLotLines(Inspection& inspection);
void checkRegistry(Inspection& inspection);

}  // namespace ashlar
