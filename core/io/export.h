#pragma once

#include <functional>

#include "core/fields/textures.h"
#include "core/io/document.h"
#include "core/mesh/mesh.h"

namespace ashlar {

enum class Layout : std::uint8_t {
  Merged,     ///< one mesh, with a primitive for each slot
  Shared,     ///< one mesh for each prototype, and a node for each use
  Instanced,  ///< the same meshes, placed by EXT_mesh_gpu_instancing
};
constexpr auto namesOf(Layout /*tag*/) { return nameList("merged", "shared", "instanced"); }

/// Whose naming the collision boxes follow. With `None` there are none, since other programs would draw them.
enum class Engine : std::uint8_t { None, Godot, Unreal };
constexpr auto namesOf(Engine /*tag*/) { return nameList("none", "godot", "unreal"); }

struct ExportOptions {
  Lod lod = Lod::Full;
  Layout layout = Layout::Merged;
  Engine engine = Engine::None;
  Textures textures = loadTextures();
  /// Told the share that is done, from any thread. It may throw, which leaves no file.
  std::function<void(float)> progress = [](float /*done*/) {};
};

/// Writes a GLB that carries the document, or by the path's ending an OBJ with its MTL and textures beside it.
void exportModel(const std::filesystem::path& path, const Document& document, const Plan& plan,
                 const ExportOptions& options = {});

}  // namespace ashlar
