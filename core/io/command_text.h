#pragma once

#include "core/settings/settings.h"

// Settings as they are written on a command line.
namespace ashlar {

/// Applies "KEY=VALUE". The value of a structured key is JSON.
void applySetOption(Settings& settings, std::string_view assignment);
bool setsStructuredKey(std::string_view assignment);

/// As one word for a POSIX shell.
std::string shellWord(std::string_view text);

/// " --set KEY=VALUE" for all that takes `base` to `settings`.
std::string setOptions(const Settings& settings, const Settings& base = {});

struct Difference {
  std::string key;
  std::string before;
  std::string after;
};
/// In the order of the settings table, and then the structured keys, in brief.
std::vector<Difference> differences(const Settings& before, const Settings& after);

}  // namespace ashlar
