#include "core/io/gltf_builder.h"

#include <bit>
#include <utility>

#include "core/base/error.h"
#include "core/base/names.h"
#include "core/io/files.h"

namespace ashlar {
namespace {

static_assert(std::endian::native == std::endian::little, "GLB is little-endian");

constexpr std::uint32_t kMagic = 0x46546C67;
constexpr std::uint32_t kJsonChunk = 0x4E4F534A;
constexpr std::uint32_t kBinaryChunk = 0x004E4942;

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

template <class Plain>
void writeRaw(std::ostream& output, const Plain& value) {
  output.write(reinterpret_cast<const char*>(&value), sizeof value);
}

}  // namespace

std::size_t GltfBuilder::addText(const char* list, std::string_view item) {
  List& own = lists_[list];
  own.text.append(own.count > 0 ? "," : "").append(item);
  return own.count++;
}

std::size_t GltfBuilder::addView(std::size_t bytes, Target target, std::size_t stride) {
  std::string view = fmt::format(R"({{"buffer":0,"byteOffset":{},"byteLength":{})",
                                 std::exchange(bytes_, bytes_ + padded(bytes)), bytes);
  if (target != Target::Other) view += fmt::format(R"(,"target":{})", ordinal(target));
  if (stride > 0) view += fmt::format(R"(,"byteStride":{})", stride);
  return addText("bufferViews", view + '}');
}

std::size_t GltfBuilder::addAccessor(std::size_t view, std::size_t offset, std::size_t count, const char* type,
                                     Component component, std::string_view more) {
  return addText("accessors",
                 fmt::format(R"({{"bufferView":{},"byteOffset":{},"count":{},"type":"{}","componentType":{}{}}})", view,
                             offset, count, type, ordinal(component), more));
}

void GltfBuilder::write(std::ostream& output) const {
  std::string text = others_.dump();
  text.pop_back();
  for (const auto& [name, list] : lists_) text.append(",\"").append(name).append("\":[").append(list.text).append("]");
  text += fmt::format(R"(,"buffers":[{{"byteLength":{}}}]}})", bytes_);
  text.resize(padded(text.size()), ' ');
  const std::size_t total = sizeof(Header) + text.size() + sizeof(ChunkHeader) + bytes_;
  if (!std::in_range<std::uint32_t>(total))
    throw InputError("a GLB holds at most 4 GiB; use the shared layout, or less detail");
  writeRaw(output,
           Header{kMagic, 2, static_cast<std::uint32_t>(total), static_cast<std::uint32_t>(text.size()), kJsonChunk});
  output << text;
  writeRaw(output, ChunkHeader{static_cast<std::uint32_t>(bytes_), kBinaryChunk});
  for (const auto& writer : writers_) writer(output);
}

std::string jsonInGlb(std::istream& input) {
  Header header{};
  input.read(reinterpret_cast<char*>(&header), sizeof header);
  if (!input || header.magic != kMagic || header.jsonChunk != kJsonChunk || header.jsonBytes > kLargestInput)
    throw InputError("this is neither JSON nor a GLB that Ashlar wrote");
  std::string text(header.jsonBytes, ' ');
  if (!input.read(text.data(), header.jsonBytes)) throw InputError("the file is cut short");
  return text;
}

}  // namespace ashlar
