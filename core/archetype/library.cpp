#include "core/archetype/library.h"

#include <deque>
#include <map>
#include <mutex>

#include "core/archetype/read_archetype.h"
#include "core/base/embedded.h"

namespace ashlar {

namespace {

constexpr std::size_t kLongestLineage = 16;
constexpr std::size_t kMostArchetypes = 64;

using Sources = std::map<std::string_view, JsonView>;

/// Follows "inherits" from `child` to its oldest ancestor. Documents parsed on the way go into `parsed`.
std::vector<JsonView> lineageOf(std::string_view name, JsonView child, const Sources& own,
                                std::deque<JsonDocument>& parsed) {
  std::vector<EmbeddedFile> builtIn(archetypeFiles().begin(), archetypeFiles().end());
  builtIn.insert(builtIn.end(), sharedRuleFiles().begin(), sharedRuleFiles().end());
  std::vector<JsonView> lineage{child};
  bool amongOwn = true;
  while (const auto inherits = lineage.back().find("inherits")) {
    if (lineage.size() == kLongestLineage) {
      child["inherits"].fail(
          fmt::format("goes round in a circle, or more than {} deep; end it at a built-in archetype", kLongestLineage));
    }
    const std::string& parent = inherits->text();
    // An archetype that names itself refines the built-in one that it hides.
    amongOwn = amongOwn && parent != name && own.contains(parent);
    name = parent;
    lineage.push_back(amongOwn
                          ? own.at(parent)
                          : parsed.emplace_back(inherits->blame([&] { return fileBytes(builtIn, parent); })).root());
  }
  return lineage;
}

/// Built-in archetypes never change, so each is read once, when first wanted.
const Archetype& builtInArchetype(std::string_view name) {
  static std::mutex mutex;
  static std::map<std::string, Archetype, std::less<>> read;
  const std::scoped_lock lock(mutex);
  if (const auto found = read.find(name); found != read.end()) return found->second;
  std::deque<JsonDocument> parsed;
  const JsonView root = parsed.emplace_back(fileBytes(archetypeFiles(), name)).root();
  return read.emplace(name, readArchetype(lineageOf(name, root, {}, parsed))).first->second;
}

}  // namespace

std::vector<std::string_view> archetypeNames(const Settings& settings) {
  std::vector<std::string_view> names = fileNames(archetypeFiles());
  for (const auto& [name, archetype] : settings.archetypes) {
    if (!findName(names, name)) names.emplace_back(name);
  }
  return names;
}

const Archetype& archetypeOf(const Settings& settings) {
  const auto own = settings.archetypes.find(settings.buildingArchetype);
  return own != settings.archetypes.end() ? *own->second : builtInArchetype(settings.buildingArchetype);
}

std::vector<JsonView> lineageOf(const Settings& settings, std::deque<JsonDocument>& parsed) {
  Sources own;
  for (const auto& [name, archetype] : settings.archetypes)
    own.emplace(name, parsed.emplace_back(archetype->source).root());
  const std::string& name = settings.buildingArchetype;
  return lineageOf(name,
                   own.contains(name) ? own.at(name) : parsed.emplace_back(fileBytes(archetypeFiles(), name)).root(),
                   own, parsed);
}

void addArchetypes(Settings& settings, const std::vector<std::pair<std::string_view, JsonView>>& named) {
  std::deque<JsonDocument> parsed;
  Sources own(named.begin(), named.end());
  for (const auto& [name, archetype] : settings.archetypes) {
    own.try_emplace(name, parsed.emplace_back(archetype->source).root());
  }
  if (own.size() > kMostArchetypes)
    throw InputError("there are {} archetypes; the limit is {}", own.size(), kMostArchetypes);
  // Those already there are read again, since they may inherit from a new one.
  decltype(settings.archetypes) all;
  for (const auto& [name, source] : own) {
    all.emplace(name, std::make_shared<const Archetype>(readArchetype(lineageOf(name, source, own, parsed))));
  }
  settings.archetypes = std::move(all);
}

void useArchetypeFile(Settings& settings, JsonView file) {
  const std::string& name = file["name"].text();
  if (name.empty()) file["name"].fail("is empty; give the archetype a name");
  addArchetypes(settings, {{name, file}});
  settings.buildingArchetype = name;
}

}  // namespace ashlar
