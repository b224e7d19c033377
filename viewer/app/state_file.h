#pragma once

#include <filesystem>

#include "viewer/app/session.h"

namespace ashlar {

/// Writes what the window shows as JSON, so that a script which drives it can find controls and see what they did.
void writeStateFile(const std::filesystem::path& path, const Session& session, std::size_t framesDrawn);

}  // namespace ashlar
