@echo off
rem Builds the installer and the portable zip into dist\. Needs 64-bit Python 3.12 and NSIS; see docs\internals\installer.md.
setlocal
cd /d "%~dp0.."
python -m venv build\venv
if errorlevel 1 exit /b 1
build\venv\Scripts\python -m pip install --quiet --constraint constraints.txt ".[installer]"
if errorlevel 1 exit /b 1
build\venv\Scripts\python packaging\build.py %*
exit /b %errorlevel%
