#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/inspect/examples.h"
#include "core/io/document.h"

namespace ashlar {

enum class ExitStatus : std::uint8_t { Sound = 0, Unsound = 1, BadInput = 2 };

/// The command line as typed. Each command reads the members that it declares.
struct Options {
  std::string file;
  std::string example;
  std::string preset;
  std::vector<std::string> archetypeFiles;
  std::vector<std::string> assignments;

  std::string output;
  bool json = false;
  bool mesh = false;
  std::optional<int> lod;

  std::vector<std::string> layers;
  std::vector<std::string> hidden;
  std::string view;
  std::vector<float> orbit;
  std::vector<float> lookAt;
  std::optional<float> sun;
  std::optional<float> hour;
  std::optional<float> clouds;
  std::string textures;
  std::string size;
  std::string selected;
  std::string section;
  std::optional<double> explosion;
  bool transparent = false;
  bool bare = false;
  bool noGrid = false;
  bool noFigure = false;
  std::string layout = "merged";
  std::string engine = "none";
  std::string against;
  std::string sheet;

  std::size_t count = 0;
  std::uint32_t seed = 1;
  std::vector<std::string> vary;
  bool legal = false;

  std::optional<float> uiScale;
  std::string stateFile;
};

/// Defaults, then the preset, the file, any archetype files, and each `--set`.
Document documentFrom(const Options& options);

/// What `--example` names, or null.
const Example* exampleFrom(const Options& options);

/// False for a pipe, or with no file.
bool canRereadFile(const Options& options);

/// A line for each `--set` or `--preset` that changes nothing.
std::string idleOptionNotes(const Options& options, const Document& document, const Plan& plan);

/// Throws InputError if the output is an input file, unless that already has the format being written.
void protectInput(const Options& options, std::string_view writing);

/// Throws InputError, naming the option, unless `name` is one of `names`.
std::size_t requireName(std::string_view option, std::string_view name, std::span<const std::string_view> names);

void requireExtension(const std::string& path, std::initializer_list<std::string_view> extensions);

/// Compiles the plan. Its mesh is checked too if `--mesh` asks for that, or an example has damaged it.
Model modelFor(const Options& options, Plan& plan);

}  // namespace ashlar
