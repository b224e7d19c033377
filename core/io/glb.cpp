#include "core/io/glb.h"

#include <glm/common.hpp>
#include <nlohmann/json.hpp>

#include <bit>
#include <cstddef>
#include <istream>
#include <ostream>

#include "core/io/files.h"
#include "core/io/json.h"

// The meshes are streamed as they lie in memory. A glTF library would copy them twice first, which takes longer than
// the whole write.
namespace ashlar {
namespace {

using nlohmann::json;

static_assert(std::endian::native == std::endian::little, "GLB is little-endian");

constexpr std::uint32_t kMagic = 0x46546C67;
constexpr std::uint32_t kJsonChunk = 0x4E4F534A;
constexpr std::uint32_t kBinaryChunk = 0x004E4942;
constexpr int kUnsignedByte = 5121;
constexpr int kUnsignedInt = 5125;
constexpr int kFloat = 5126;
constexpr int kVertexBuffer = 34962;
constexpr int kIndexBuffer = 34963;

struct Header {
  std::uint32_t magic;
  std::uint32_t version;
  std::uint32_t fileBytes;
  std::uint32_t jsonBytes;
  std::uint32_t jsonChunk;
};

struct ChunkHeader {
  std::uint32_t bytes;
  std::uint32_t type;
};

template <class T>
void writeBytes(std::ostream& output, std::span<const T> items) {
  output.write(reinterpret_cast<const char*>(items.data()), static_cast<std::streamsize>(items.size_bytes()));
}

std::size_t append(json& list, json item) {
  list.push_back(std::move(item));
  return list.size() - 1;
}

class Gltf {
 public:
  void addSlot(MaterialSlot slot, const Mesh& mesh, const Material& material) {
    const std::size_t vertices = addView(std::span(mesh.vertices).size_bytes(), kVertexBuffer);
    root_["bufferViews"][vertices]["byteStride"] = sizeof(Vertex);
    const auto attribute = [&](std::size_t offset, const char* type, int component) {
      return append(root_["accessors"], {{"bufferView", vertices},
                                         {"byteOffset", offset},
                                         {"count", mesh.vertices.size()},
                                         {"type", type},
                                         {"componentType", component},
                                         {"normalized", component == kUnsignedByte}});
    };
    const std::size_t position = attribute(offsetof(Vertex, position), "VEC3", kFloat);
    addBounds(root_["accessors"][position], mesh);
    const json attributes{{"POSITION", position},
                          {"NORMAL", attribute(offsetof(Vertex, normal), "VEC3", kFloat)},
                          {"TEXCOORD_0", attribute(offsetof(Vertex, uv), "VEC2", kFloat)},
                          {"COLOR_0", attribute(offsetof(Vertex, tint), "VEC4", kUnsignedByte)}};
    const std::size_t indices =
        append(root_["accessors"], {{"bufferView", addView(std::span(mesh.indices).size_bytes(), kIndexBuffer)},
                                    {"count", mesh.indices.size()},
                                    {"type", "SCALAR"},
                                    {"componentType", kUnsignedInt}});
    const json pbr{{"baseColorFactor", {material.colour.x, material.colour.y, material.colour.z, 1}},
                   {"roughnessFactor", material.roughness},
                   {"metallicFactor", material.metallic}};
    const std::size_t named = append(root_["materials"], {{"name", nameOf(slot)}, {"pbrMetallicRoughness", pbr}});
    primitives_.push_back({{"attributes", attributes}, {"indices", indices}, {"material", named}});
  }

  [[nodiscard]] std::size_t binaryBytes() const { return bytes_; }

  std::string text(std::string_view document) {
    root_["asset"] = {{"version", "2.0"}, {"generator", "Ashlar"}, {"extras", {{"ashlar", json::parse(document)}}}};
    root_["buffers"][0]["byteLength"] = bytes_;
    root_["meshes"][0] = {{"name", "building"}, {"primitives", primitives_}};
    root_["nodes"][0] = {{"name", "building"}, {"mesh", 0}};
    root_["scenes"][0]["nodes"][0] = 0;
    root_["scene"] = 0;
    std::string padded = root_.dump();
    padded.resize((padded.size() + 3) / 4 * 4, ' ');
    return padded;
  }

 private:
  std::size_t addView(std::size_t bytes, int target) {
    return append(root_["bufferViews"], {{"buffer", 0},
                                         {"byteOffset", std::exchange(bytes_, bytes_ + bytes)},
                                         {"byteLength", bytes},
                                         {"target", target}});
  }

  static void addBounds(json& accessor, const Mesh& mesh) {
    glm::vec3 low = mesh.vertices.front().position;
    glm::vec3 high = low;
    for (const Vertex& vertex : mesh.vertices) {
      low = glm::min(low, vertex.position);
      high = glm::max(high, vertex.position);
    }
    accessor["min"] = {low.x, low.y, low.z};
    accessor["max"] = {high.x, high.y, high.z};
  }

  json root_;
  json primitives_;
  std::size_t bytes_ = 0;
};

/// Folds the cavity into the colour. Its byte becomes an opaque alpha.
void writeVertices(std::ostream& output, std::span<const Vertex> vertices) {
  constexpr std::size_t kBlock = 8192;
  constexpr auto kDarkening = static_cast<unsigned>(kCavityDarkening * 256);
  Buffer<Vertex> block(kBlock);
  while (!vertices.empty()) {
    const std::size_t count = std::min(kBlock, vertices.size());
    std::ranges::transform(vertices.first(count), block.begin(), [](Vertex vertex) {
      vertex.tint = vertex.tint.dimmed(256 - ((kDarkening * vertex.cavity) >> 8U));
      vertex.cavity = 255;
      return vertex;
    });
    writeBytes(output, std::span<const Vertex>(block).first(count));
    vertices = vertices.subspan(count);
  }
}

}  // namespace

void writeGlb(std::ostream& output, const SlotMeshes& meshes, const Materials& materials, std::string_view document) {
  Gltf gltf;
  for (const MaterialSlot slot : kAll<MaterialSlot>) {
    if (!meshes[slot].indices.empty()) gltf.addSlot(slot, meshes[slot], materials[slot]);
  }
  const std::string text = gltf.text(document);
  const std::size_t total = sizeof(Header) + text.size() + sizeof(ChunkHeader) + gltf.binaryBytes();
  if (!std::in_range<std::uint32_t>(total)) throw InputError("a GLB holds at most 4 GiB; use a lower level of detail");

  const Header header{kMagic, 2, static_cast<std::uint32_t>(total), static_cast<std::uint32_t>(text.size()),
                      kJsonChunk};
  const ChunkHeader binary{static_cast<std::uint32_t>(gltf.binaryBytes()), kBinaryChunk};
  writeBytes(output, std::span(&header, 1));
  output << text;
  writeBytes(output, std::span(&binary, 1));
  for (const Mesh& mesh : meshes) {
    writeVertices(output, mesh.vertices);
    writeBytes(output, std::span(mesh.indices));
  }
}

std::string documentInGlb(std::istream& input) {
  Header header{};
  input.read(reinterpret_cast<char*>(&header), sizeof header);
  if (!input || header.magic != kMagic || header.jsonChunk != kJsonChunk || header.jsonBytes > kLargestInput) {
    throw InputError("this is neither JSON nor a GLB that Ashlar wrote");
  }
  std::string text(header.jsonBytes, ' ');
  if (!input.read(text.data(), header.jsonBytes)) throw InputError("the file is cut short");
  const JsonDocument gltf(text);
  const auto extras = gltf.root()["asset"].find("extras");
  const auto document = extras ? extras->find("ashlar") : std::nullopt;
  if (!document) throw InputError("this model carries no building; use one as Ashlar wrote it");
  return document->dump();
}

}  // namespace ashlar
