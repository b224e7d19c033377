#include "viewer/render/gl.h"

#include <bit>
#include <stdexcept>

#include "viewer/render/embedded.h"

namespace ashlar::gl {
namespace {

constexpr GLsizei kLongestLog = 4096;

void attach(GLuint program, GLenum stage, const Files& files, std::string_view defines) {
  std::string source = fmt::format("{}\n{}\n", fileBytes(shaderFiles(), "common.glsl"), defines);
  for (const std::string_view file : files) source += fmt::format("#line 1\n{}\n", fileBytes(shaderFiles(), file));
  const GLuint shader = glCreateShader(stage);
  const char* text = source.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  std::array<char, kLongestLog> log{};
  glGetShaderInfoLog(shader, kLongestLog, nullptr, log.data());
  glAttachShader(program, shader);
  glDeleteShader(shader);
  if (compiled == GL_FALSE)
    throw std::runtime_error(fmt::format("the driver rejected {}: {}", files.back(), log.data()));
}

void link(GLuint program, std::string_view name) {
  glLinkProgram(program);
  GLint linked = GL_FALSE;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  if (linked == GL_TRUE) return;
  std::array<char, kLongestLog> log{};
  glGetProgramInfoLog(program, kLongestLog, nullptr, log.data());
  throw std::runtime_error(fmt::format("the driver could not link {}: {}", name, log.data()));
}

}  // namespace

void load(GLADloadfunc findFunction) {
  if (gladLoadGL(findFunction) == 0 || GLAD_GL_VERSION_3_3 == 0) throw InputError("{}", kNoGlMend);
}

const void* bufferOffset(std::size_t bytes) { return std::bit_cast<const void*>(bytes); }

void describe(std::initializer_list<Attribute> attributes, std::size_t stride, Rate rate, std::size_t firstElement) {
  for (const Attribute& attribute : attributes) {
    glEnableVertexAttribArray(attribute.location);
    glVertexAttribPointer(attribute.location, attribute.components, attribute.type,
                          attribute.type == GL_FLOAT ? GL_FALSE : GL_TRUE, static_cast<GLsizei>(stride),
                          bufferOffset(attribute.offset + (firstElement * stride)));
    glVertexAttribDivisor(attribute.location, rate == Rate::PerInstance ? 1 : 0);
  }
}

Texture makeTexture(glm::ivec2 size, GLenum internalFormat, GLenum format, const void* bytes) {
  Texture texture;
  glBindTexture(GL_TEXTURE_2D, texture.name());
  glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(internalFormat), size.x, size.y, 0, format, GL_UNSIGNED_BYTE,
               bytes);
  for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
    glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glTexParameteri(GL_TEXTURE_2D, axis, GL_CLAMP_TO_EDGE);
  return texture;
}

void sampleNearest(const Texture& texture) {
  glBindTexture(GL_TEXTURE_2D, texture.name());
  for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
    glTexParameteri(GL_TEXTURE_2D, filter, GL_NEAREST);
}

Target::Target(glm::ivec2 pixels, std::initializer_list<GLenum> colourFormats, Depth depthKind) : size(pixels) {
  GLint largest = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
  if (std::max(size.x, size.y) > largest)
    throw InputError("this graphics driver draws at most {} pixels on a side", largest);
  bind();
  std::vector<GLenum> attachments;
  for (const GLenum format : colourFormats) {
    attachments.push_back(GL_COLOR_ATTACHMENT0 + static_cast<GLenum>(colours.size()));
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachments.back(), GL_TEXTURE_2D,
                           colours.emplace_back(makeTexture(size, format, GL_RGBA)).name(), 0);
  }
  if (attachments.empty()) attachments.push_back(GL_NONE);
  glDrawBuffers(static_cast<GLsizei>(attachments.size()), attachments.data());
  glReadBuffer(attachments.front());
  if (depthKind != Depth::None) {
    depth = makeTexture(size, GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT);
    if (depthKind == Depth::Compared)
      glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth.name(), 0);
  }
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw InputError("the graphics driver has no room for {} x {} pixels; choose a smaller size", size.x, size.y);
  }
}

void Target::bind() const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
  glViewport(0, 0, size.x, size.y);
}

void Target::blitTo(const Target& other, GLbitfield parts) const {
  other.bind();
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer.name());
  glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, other.size.x, other.size.y, parts,
                    size == other.size ? GL_NEAREST : GL_LINEAR);
}

void Program::use() const {
  if (name_ == 0) {
    name_ = glCreateProgram();
    attach(name_, GL_VERTEX_SHADER, vertexFiles_, defines_);
    attach(name_, GL_FRAGMENT_SHADER, fragmentFiles_, defines_);
    link(name_, fragmentFiles_.back());
  }
  glUseProgram(name_);
}

void Program::bind(const char* sampler, int unit, const Texture& texture, GLenum target) const {
  set(sampler, unit);
  glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
  glBindTexture(target, texture.name());
  glActiveTexture(GL_TEXTURE0);
}

}  // namespace ashlar::gl
