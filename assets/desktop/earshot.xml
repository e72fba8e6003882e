<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-earshot">
    <comment>Earshot level</comment>
    <sub-class-of type="application/json"/>
    <icon name="earshot"/>
    <glob pattern="*.earshot"/>
  </mime-type>
</mime-info>
