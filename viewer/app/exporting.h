#pragma once

#include "viewer/app/session.h"

namespace ashlar {

/// Each writes to the working folder, under a name that is not yet taken.
void saveScreenshot(Session& session);
void saveDiagnostics(Session& session);

void askToExportModel(Session& session);
void askToExportPicture(Session& session);

/// Returns whether a picture or a model is still being written.
bool advanceOutput(Session& session);

}  // namespace ashlar
