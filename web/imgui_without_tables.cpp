// ImGui's core refers to its tables, so the linker would keep them: about 10 KB of download that no screen uses.
// These stand in for imgui_tables.cpp. No table is ever begun, so none of them has anything to do.
#include <imgui_internal.h>

void ImGui::TableSettingsAddSettingsHandler() {}
void ImGui::TableGcCompactSettings() {}
void ImGui::TableGcCompactTransientBuffers(ImGuiTable* /*table*/) {}
void ImGui::TableGcCompactTransientBuffers(ImGuiTableTempData* /*table*/) {}
void ImGui::TableEndRow(ImGuiTable* /*table*/) {}
void ImGui::TablePushBackgroundChannel() {}
void ImGui::TablePopBackgroundChannel() {}
void ImGui::TablePushColumnChannel(int /*column*/) {}
void ImGui::TablePopColumnChannel() {}
void ImGui::EndTable() {}
void ImGui::PushColumnsBackground() {}
void ImGui::PopColumnsBackground() {}
void ImGui::EndColumns() {}
float ImGui::GetColumnOffset(int /*column*/) { return 0; }
