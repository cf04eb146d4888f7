@echo off
rem Opens Portales y Elementos. The first run installs what it needs, in an environment of its own.
rem This file is plain ASCII, which reads the same in every code page.
setlocal DisableDelayedExpansion
set "launcher=%~dp0tools\launcher.py"
if exist "%launcher%" goto find_python

rem This file is a link to the real one, or was opened from inside a zip file.
set "target="
for /f "tokens=2 delims=[]" %%T in ('dir /al "%~f0" 2^>nul ^| find "<SYMLINK>"') do set "target=%%T"
if not defined target goto incomplete
pushd "%~dp0"
for %%T in ("%target%") do set "launcher=%%~dpTtools\launcher.py"
popd
if not exist "%launcher%" goto incomplete

:find_python
set "chosen="
if defined PYTHON call :try "%PYTHON%"
if not defined chosen call :try py -3
if not defined chosen call :try python
if not defined chosen call :try python3
if defined chosen goto run
echo Portales y Elementos needs Python 3.11 or newer.
echo Install it from https://www.python.org/downloads/ and start the game again.
echo.
echo Portales y Elementos necesita Python 3.11 o posterior.
echo Descarga el instalador de https://www.python.org/downloads/ y vuelve a abrir el juego.
goto failed

:incomplete
echo The rest of the game is missing. Extract the whole zip file, and open the play.bat inside its folder.
echo.
echo Falta el resto del juego. Extrae el archivo zip completo y abre el play.bat de su carpeta.
goto failed

:run
%chosen% -I "%launcher%" play %*
if %errorlevel% equ 0 exit /b 0
if not "%~1"=="" exit /b %errorlevel%

:failed
rem After a double-click the console would close before anyone could read it.
if "%~1"=="" pause
exit /b 1

:try
rem With "call", because some Pythons on the PATH are batch files, which would otherwise never return.
call %* -I -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if %errorlevel% equ 0 set chosen=%*
exit /b 0
