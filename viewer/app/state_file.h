#pragma once

#include <chrono>
#include <filesystem>

#include "viewer/app/session.h"

namespace ashlar {

/// Writes what the window shows as JSON, so that a script which drives it can find controls and see what they did.
/// It answers all input from before `polled`.
void writeStateFile(const std::filesystem::path& path, const Session& session, std::size_t framesDrawn,
                    std::chrono::steady_clock::time_point polled);

}  // namespace ashlar
