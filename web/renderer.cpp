#include "renderer.h"

#include <GLES3/gl3.h>
#include <emscripten/html5_webgl.h>

#include <array>
#include <cmath>
#include <cstddef>

namespace flagfall {
namespace {

// The scale is an attribute, because finding a uniform would wait for the shaders to link.
enum Attribute : std::uint8_t { Position, Texel, Tint, Scale };

constexpr const char* vertexShader = R"(#version 300 es
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 tint;
layout(location = 3) in vec2 scale;
out vec2 at;
out vec4 colour;
void main() {
  at = texel;
  colour = tint;
  gl_Position = vec4(position * scale + vec2(-1, 1), 0, 1);
})";

constexpr const char* fragmentShader = R"(#version 300 es
precision highp float;
uniform sampler2D atlas;
in vec2 at;
in vec4 colour;
out vec4 pixel;
void main() { pixel = vec4(colour.rgb, colour.a * texture(atlas, at).r); })";

// GL takes an offset into a buffer as a pointer.
const void* asOffset(std::size_t bytes) {
  return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr)
}

void attachShader(GLuint program, GLenum kind, const char* source) {
  const GLuint shader = glCreateShader(kind);
  glShaderSource(shader, 1, &source, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
}

void describe(Attribute attribute, GLint count, GLenum type, std::size_t offset) {
  glEnableVertexAttribArray(attribute);
  glVertexAttribPointer(attribute, count, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE, sizeof(ImDrawVert),
                        asOffset(offset));
}

// Nothing else uses the context, so its state is set once.
void setUpContext() {
  const GLuint program = glCreateProgram();
  attachShader(program, GL_VERTEX_SHADER, vertexShader);
  attachShader(program, GL_FRAGMENT_SHADER, fragmentShader);
  glLinkProgram(program);
  glUseProgram(program);

  std::array<GLuint, 2> buffers{};
  glGenBuffers(2, buffers.data());
  glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
  describe(Position, 2, GL_FLOAT, offsetof(ImDrawVert, pos));
  describe(Texel, 2, GL_FLOAT, offsetof(ImDrawVert, uv));
  describe(Tint, 4, GL_UNSIGNED_BYTE, offsetof(ImDrawVert, col));

  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
}

void synchronise(ImTextureData& texture) {
  auto name = static_cast<GLuint>(texture.TexID);
  if (texture.Status == ImTextureStatus_WantDestroy && texture.UnusedFrames > 0) {
    glDeleteTextures(1, &name);
    texture.SetTexID(ImTextureID_Invalid);
    return texture.SetStatus(ImTextureStatus_Destroyed);
  }
  if (texture.Status == ImTextureStatus_WantCreate) {
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, texture.Width, texture.Height, 0, GL_RED, GL_UNSIGNED_BYTE, texture.Pixels);
    texture.SetTexID(name);
    texture.SetStatus(ImTextureStatus_OK);
  } else if (texture.Status == ImTextureStatus_WantUpdates) {
    const ImTextureRect& rows = texture.UpdateRect;
    glBindTexture(GL_TEXTURE_2D, name);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, rows.y, texture.Width, rows.h, GL_RED, GL_UNSIGNED_BYTE,
                    texture.GetPixelsAt(0, rows.y));
    texture.SetStatus(ImTextureStatus_OK);
  }
}

} // namespace

Renderer::Renderer() {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.alpha = attributes.depth = attributes.antialias = attributes.enableExtensionsByDefault = EM_FALSE;
  attributes.powerPreference = EM_WEBGL_POWER_PREFERENCE_LOW_POWER;
  const auto context = emscripten_webgl_create_context("canvas", &attributes);
  works_ = context != 0 && emscripten_webgl_make_context_current(context) == EMSCRIPTEN_RESULT_SUCCESS;
  if (works_) setUpContext();
}

void Renderer::contextRestored() {
  setUpContext();
  for (ImTextureData* texture : ImGui::GetPlatformIO().Textures) {
    texture->SetTexID(ImTextureID_Invalid);
    texture->SetStatus(ImTextureStatus_Destroyed); // ImGui asks again for those that it still needs
  }
  works_ = true;
}

void Renderer::draw(const ImDrawData& data, Colour background) const {
  if (!works_) return;
  for (ImTextureData* texture : *data.Textures) synchronise(*texture);
  const auto pixels = [&](float css) { return static_cast<GLint>(std::lround(css * data.FramebufferScale.x)); };
  const GLint width = pixels(data.DisplaySize.x);
  const GLint height = pixels(data.DisplaySize.y);
  glViewport(0, 0, width, height);
  glVertexAttrib2f(Scale, 2 * data.FramebufferScale.x / static_cast<float>(width),
                   -2 * data.FramebufferScale.y / static_cast<float>(height));
  const ImVec4 colour = ImGui::ColorConvertU32ToFloat4(background);
  glDisable(GL_SCISSOR_TEST);
  glClearColor(colour.x, colour.y, colour.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  glEnable(GL_SCISSOR_TEST);

  for (const ImDrawList* list : data.CmdLists) {
    glBufferData(GL_ARRAY_BUFFER, list->VtxBuffer.size_in_bytes(), list->VtxBuffer.Data, GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, list->IdxBuffer.size_in_bytes(), list->IdxBuffer.Data, GL_STREAM_DRAW);
    for (const ImDrawCmd& command : list->CmdBuffer) {
      const ImVec4& clip = command.ClipRect;
      glScissor(pixels(clip.x), height - pixels(clip.w), pixels(clip.z) - pixels(clip.x),
                pixels(clip.w) - pixels(clip.y));
      glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(command.GetTexID()));
      glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(command.ElemCount), GL_UNSIGNED_SHORT,
                     asOffset(command.IdxOffset * sizeof(ImDrawIdx)));
    }
  }
}

} // namespace flagfall
