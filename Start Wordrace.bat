@echo off
rem Double-click this on Windows.
setlocal
set "SCRIPT=%~dp0launcher\install_and_start.py"
if not exist "%SCRIPT%" (
  echo Unpack the whole ZIP file first: right-click it, and choose Extract All.
  goto failed
)

rem Windows has a "python" that only advertises its store, so each one is tried out first.
set "PYTHON=py -3"
%PYTHON% -c "import sys; assert sys.version_info >= (3, 11)" >nul 2>nul
if "%ERRORLEVEL%"=="0" goto start
set "PYTHON=python"
%PYTHON% -c "import sys; assert sys.version_info >= (3, 11)" >nul 2>nul
if "%ERRORLEVEL%"=="0" goto start
set "PYTHON=uv run --no-project --python 3.13"
uv --version >nul 2>nul
if "%ERRORLEVEL%"=="0" goto start
echo Wordrace needs Python 3.11 or later.
echo Install it from https://www.python.org/downloads/ and double-click this again.
goto failed

:start
%PYTHON% "%SCRIPT%" %*
if "%ERRORLEVEL%"=="0" exit /b 0

:failed
pause
exit /b 1
