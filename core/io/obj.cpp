#include "core/io/obj.h"

#include <fmt/compile.h>
#include <fmt/format.h>
#include <glm/gtc/color_space.hpp>

#include "core/fields/bake.h"
#include "core/io/in_order.h"

namespace ashlar {
namespace {

namespace fs = std::filesystem;

/// OBJ has no quoting, so a name that it mentions must be one plain word.
std::string plainStem(const fs::path& path) {
  std::string stem = path.stem().string();
  std::ranges::replace_if(
      stem, [](unsigned char letter) { return letter <= ' ' || letter == '#' || letter == '\\'; }, '_');
  return stem.starts_with('-') ? "_" + stem : stem;
}

/// The text of one job. Its vertices are numbered from `first`.
void describe(const Model& model, const Baker& baker, const MergeJob& job, std::size_t first,
              fmt::memory_buffer& text) {
  Buffer<Vertex> vertices(job.vertexCount());
  Buffer<std::uint32_t> indices(job.indexCount());
  baker.bakeVertices(job, vertices);
  job.copyIndices(model, indices);
  const auto out = fmt::appender(text);
  for (const Vertex& vertex : vertices) {
    // Readers take an OBJ's colours as sRGB.
    const glm::vec3 colour =
        glm::convertLinearToSRGB(glm::vec3(vertex.tint.red, vertex.tint.green, vertex.tint.blue) / 255.0F);
    const auto rounded = [](float value, float steps) { return (std::round(value * steps) / steps) + 0.0F; };
    fmt::format_to(out, FMT_COMPILE("v {} {} {} {} {} {}\nvt {} {}\nvn {} {} {}\n"), vertex.position.x,
                   vertex.position.y, vertex.position.z, rounded(colour.x, 1e3), rounded(colour.y, 1e3),
                   rounded(colour.z, 1e3), rounded(vertex.uv.x, 1e4), rounded(1 - vertex.uv.y, 1e4),
                   rounded(vertex.normal.x, 1e4), rounded(vertex.normal.y, 1e4), rounded(vertex.normal.z, 1e4));
  }
  for (std::size_t i = 0; i < indices.size(); i += 3) {
    fmt::format_to(out, FMT_COMPILE("f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2}\n"), first + indices[i],
                   first + indices[i + 1], first + indices[i + 2]);
  }
}

void writeMaterials(const fs::path& path, const Model& model, const Baker& baker, const Textures& textures) {
  const std::string stem = plainStem(path);
  const auto triangles = model.trianglesBySlot();
  std::string text;
  for (const MaterialSlot slot : kAll<MaterialSlot>) {
    if (triangles[slot] == 0) continue;
    const auto [colour, roughness, metallic] = baker.materialOf(slot);
    text += fmt::format("newmtl {}\nKd {:.4f} {:.4f} {:.4f}\nNs {:.0f}\nPr {:.3f}\nPm {:.3f}\n", nameOf(slot), colour.x,
                        colour.y, colour.z, 1000 * (1 - roughness) * (1 - roughness), roughness, metallic);
    const std::optional<TextureSet> set = textureSetOf(slot);
    if (!set) continue;
    for (const TextureMap map : kAll<TextureMap>) {
      const std::string name = fmt::format("{}-{}", stem, textures[*set][map].name);
      writeText(path.parent_path() / name, textures[*set][map].bytes);
      text += fmt::format("{} {}\n", map == TextureMap::Albedo ? "map_Kd" : "map_Bump", name);
    }
  }
  writeText(path.parent_path() / (stem + ".mtl"), text);
}

}  // namespace

void writeObj(const fs::path& path, const Plan& plan, const Model& model, const ExportOptions& options) {
  const Baker baker(plan, model, true);
  writeFile(path, [&](std::ostream& output) {
    output << fmt::format("# Ashlar; metres, +Y up\nmtllib {}.mtl\n", plainStem(path));
    const auto total = static_cast<float>(3 * model.triangleCount());
    std::size_t first = 1;
    std::size_t indicesDone = 0;
    for (const MaterialSlot slot : kAll<MaterialSlot>) {
      const std::vector<MergeJob> jobs = mergeJobs(model, slot);
      if (jobs.empty()) continue;
      output << fmt::format("o {0}\nusemtl {0}\n", nameOf(slot));
      writeInOrder<fmt::memory_buffer>(
          output, jobs.size(),
          [&](std::size_t i, fmt::memory_buffer& text) {
            text.clear();
            describe(model, baker, jobs[i], first, text);
          },
          [&](std::size_t i) { options.progress(static_cast<float>(indicesDone += jobs[i].indexCount()) / total); });
      first += jobs.back().firstVertex + jobs.back().vertexCount();
    }
    // Last, so that a failure in the long part leaves all the old files together.
    writeMaterials(path, model, baker, options.textures);
  });
}

}  // namespace ashlar
