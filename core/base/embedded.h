#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

#include "core/base/error.h"
#include "core/base/names.h"

namespace ashlar {

/// A file compiled into the program by `ashlar_embed` in CMake. Its name has no folder, and no `.json`.
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};
using EmbeddedFiles = std::span<const EmbeddedFile>;

EmbeddedFiles archetypeFiles();   ///< assets/archetypes
EmbeddedFiles sharedRuleFiles();  ///< assets/archetypes/shared
EmbeddedFiles textureFiles();     ///< assets/textures
EmbeddedFiles presetFiles();      ///< assets/presets

inline std::vector<std::string_view> fileNames(EmbeddedFiles files) { return namesIn(files, &EmbeddedFile::name); }

inline std::string_view fileBytes(EmbeddedFiles files, std::string_view name) {
  const auto found = std::ranges::find(files, name, &EmbeddedFile::name);
  if (found == files.end()) throw InputError("{} is not known; {}", quote(name), suggest(name, fileNames(files)));
  return found->bytes;
}

}  // namespace ashlar
