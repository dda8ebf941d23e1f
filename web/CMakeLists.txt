add_executable(flagfall facts.cpp mirror.cpp orders.cpp page.cpp renderer.cpp)
target_link_libraries(flagfall PRIVATE ui)
target_link_options(flagfall PRIVATE
  --no-entry
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2
  -sINCOMING_MODULE_JS_API=locateFile -sEXPORTED_FUNCTIONS=_free -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8
  -sMALLOC=emmalloc -sINITIAL_MEMORY=8MB -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_LINEAR_STEP=1MB -sSTACK_SIZE=256KB
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_TRACK_ERRORS=0 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
  -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0 -sGL_ENABLE_GET_PROC_ADDRESS=0)

add_custom_target(site ALL
  COMMAND ${NODE} ${PROJECT_SOURCE_DIR}/cmake/site.js $<TARGET_FILE_DIR:flagfall> ${PROJECT_SOURCE_DIR}/dist
          ${imgui_SOURCE_DIR} ${qrcodegen_SOURCE_DIR} ${EMSCRIPTEN_ROOT_PATH}
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  DEPENDS flagfall
  COMMENT "Assembling dist/")

add_custom_target(archive
  COMMAND ${CMAKE_COMMAND} -E tar cf ${PROJECT_SOURCE_DIR}/build/flagfall-${PROJECT_VERSION}.zip --format=zip .
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/dist
  DEPENDS site
  COMMENT "Packing build/flagfall-${PROJECT_VERSION}.zip")
