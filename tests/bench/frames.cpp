#include <fmt/core.h>

#include "core/mesh/merge.h"
#include "tests/bench/timing.h"
#include "viewer/app/workspace.h"
#include "viewer/render/exposure.h"
#include "viewer/render/headless.h"

namespace ashlar {
namespace {

constexpr glm::ivec2 kSize{1280, 720};

GLuint flatProgram() {
  const std::array<std::pair<GLenum, const char*>, 2> stages{
      {{GL_VERTEX_SHADER,
        "#version 330 core\nlayout(location = 0) in vec3 position; layout(location = 1) in vec3 normal; uniform mat4 "
        "clipFromWorld;"
        "flat out float light; void main() { light = 0.6 + 0.3 * normal.z; gl_Position = clipFromWorld * "
        "vec4(position, 1); }"},
       {GL_FRAGMENT_SHADER,
        "#version 330 core\nflat in float light; out vec4 fragment; void main() { fragment = vec4(light); }"}}};
  const GLuint program = glCreateProgram();
  for (const auto& [stage, text] : stages) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
  }
  glLinkProgram(program);
  return program;
}

/// The least that drawing the merged mesh can cost.
double timeFlatDraw(const Scene& scene, View view) {
  SlotMeshes merged;
  merge(scene.mesh, merged);
  const EnumArray<MaterialSlot, gl::VertexArray> layouts;
  const EnumArray<MaterialSlot, std::array<gl::Buffer, 2>> buffers;
  for (const MaterialSlot slot : kAll<MaterialSlot>) {
    glBindVertexArray(layouts[slot].name());
    gl::upload(GL_ARRAY_BUFFER, buffers[slot][0], merged[slot].vertices);
    gl::upload(GL_ELEMENT_ARRAY_BUFFER, buffers[slot][1], merged[slot].indices);
    gl::describe({{0, 3, GL_FLOAT, offsetof(Vertex, position)}, {1, 3, GL_FLOAT, offsetof(Vertex, normal)}},
                 sizeof(Vertex), gl::Rate::PerVertex);
  }
  const gl::Target target(kSize, {GL_RGBA8}, gl::Depth::Plain);
  const gl::Enabled tests({GL_DEPTH_TEST, GL_CULL_FACE});
  const GLuint program = flatProgram();
  glUseProgram(program);
  return median([&] {
    view.camera.orbit({0.2F, 0});
    const glm::mat4 clipFromWorld = view.camera.clipFromWorld(view.aspect(), scene.bounds);
    glUniformMatrix4fv(glGetUniformLocation(program, "clipFromWorld"), 1, GL_FALSE, &clipFromWorld[0].x);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    for (const MaterialSlot slot : kAll<MaterialSlot>) {
      glBindVertexArray(layouts[slot].name());
      glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(merged[slot].indices.size()), GL_UNSIGNED_INT, nullptr);
    }
    glFinish();
  });
}

/// Once the renderer has found its pace.
double timeMoving(Renderer& renderer, const Scene& scene, View view) {
  const auto draw = [&] {
    view.camera.orbit({0.2F, 0});
    renderer.draft(scene, view);
  };
  for (int frame = 0; frame < 12; ++frame) draw();
  return median(draw);
}

std::pair<double, std::string> timeSlowestLayer(Workspace& workspace, const View& view) {
  std::vector<std::string> names(kNames<ViewLayer>.begin(), kNames<ViewLayer>.end());
  names.emplace_back("field:soot");
  std::pair<double, std::string> slowest;
  Renderer renderer;
  for (const std::string& name : names) {
    LayerChoice layers{.shown = {}};
    layers.show(name);
    workspace.show(layers);
    slowest = std::max(slowest, {timeMoving(renderer, workspace.scene(), view), name});
  }
  workspace.show({});
  return slowest;
}

/// Two copies of the plan, and the model both in memory and on the GPU.
double geometryMegabytes(const Scene& scene) {
  constexpr std::size_t kBytesOfAGpuInstance = 32;
  std::size_t bytes = (2 * scene.plan.placements.capacity() * sizeof(Placement)) +
                      (scene.mesh.instances.size() * (sizeof(Instance) + kBytesOfAGpuInstance));
  for (const Sketch& page : scene.mesh.pages) {
    for (const Mesh& mesh : page.meshes) {
      bytes += (mesh.vertices.capacity() + mesh.vertices.size()) * sizeof(Vertex);
      bytes += (mesh.indices.capacity() + mesh.indices.size()) * sizeof(std::uint32_t);
    }
  }
  return static_cast<double>(bytes) / 1e6;
}

void timeViewer(const Building& building) {
  Workspace workspace(building.settings, nullptr, {}, [] {});
  const Scene& scene = workspace.scene();
  const double memory = geometryMegabytes(scene);
  View view{.size = kSize};
  view.lookFrom(NamedView::Iso, scene.outline);
  const double flat = timeFlatDraw(scene, view);
  const auto [slowest, layer] = timeSlowestLayer(workspace, view);
  const double first = median([&] { Renderer().draft(scene, view); });
  Renderer renderer;
  const double moving = timeMoving(renderer, scene, view);
  const Economy economy = renderer.economy();
  Settings settings = building.settings;
  const auto edit = [&] {
    settings.seed ^= 1U;
    workspace.open(settings);
  };
  const double drafted = median([&] {
    edit();
    renderer.draft(scene, view);
  });
  const double finished = median([&] {
    edit();
    finishedImage(renderer, scene, view);
  });
  const double full = median([&] {
    view.camera.orbit({0.2F, 0});
    renderer.refine(scene, view);
    glFinish();
  });
  fmt::print(
      "| {} | {:.0f} | {:.0f} (LOD {}, 1/{}) | **{:.2f}x** | {:.0f} ({}) | **{:.2f}x** | {:.0f} | {:.0f} | {:.0f} | "
      "{:.0f} | "
      "{:.1f} | {:.1f} |\n",
      building.name, flat, moving, nameOf(economy.lod), economy.pixelSize, moving / flat, slowest, layer,
      slowest / flat, full, first, drafted, finished, median([&] { renderer.pick(scene, kSize / 2); }), memory);
}

}  // namespace

void benchFrames(std::span<const Building> buildings) {
  const HeadlessContext context;
  fmt::print("Frames are drawn by {}.\n\n", reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
  fmt::print(
      "| Building | Flat | Moving, lit | Over flat | Slowest layer | Over flat | Full sample | First frame | Edit to "
      "draft | Edit to "
      "finished | Pick | "
      "Geometry, MB |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|\n");
  for (const Building& building : buildings) timeViewer(building);
}

}  // namespace ashlar
