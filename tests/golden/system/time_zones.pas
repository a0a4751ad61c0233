{ Rules for local time, as TZ or the last line of a zone file gives them. }
program TimeZones;

{$mode objfpc}

uses
  Unix;

procedure Show(const Zone: string; const Times: array of LongInt);
var
  Time: LongInt;
begin
  ReadTimezoneFile(Zone);
  Write(Zone, ':');
  for Time in Times do
  begin
    GetLocalTimezone(Time);
    Write(' ', tzname[tzdaylight], ' ', TzSeconds);
  end;
  WriteLn;
end;

begin
  { A second before each change of 2024, and at it. }
  Show('CET-1CEST,M3.5.0,M10.5.0/3', [1711846799, 1711846800, 1729990799, 1729990800]);
  Show('AEST-10AEDT,M10.1.0,M4.1.0/3', [1712419199, 1712419200, 1728143999, 1728144000]);
  Show('<-02>2<-01>,M3.5.0/-1,M10.5.0/0', [1711846799, 1711846800]);
  Show('AAA5BBB', [1710053999, 1710054000]);
  Show('AAA0BBB-2,J60/0,300/0', [1709251199, 1709251200, 1729979999, 1729980000]);
  Show('<+0545>-5:45', [0]);
  Show('AAA-1BBB,M13.1.0,M1.1.0', [0]);
  Show('Nowhere/Town', [0]);
end.
