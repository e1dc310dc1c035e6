import type { ComponentChildren } from "preact";
import { BoutMenu, type Menu } from "../../bout/hud/menu.tsx";
import { LeaveLink } from "../../ui/leave-guard.tsx";
import { useKeptSeat } from "./kept-seat.tsx";
import { KEPT_SEAT, SCHOOL } from "./text/coaching.ts";

interface SchoolMenuProps {
  menu: Menu;
  /** What leaving would cost. */
  kicker: string;
  /** Further choices. */
  children?: ComponentChildren;
}

/** The screen stops its bout while this is open. */
export function SchoolMenu({ menu, kicker, children }: SchoolMenuProps) {
  const room = useKeptSeat();
  if (!menu.isOpen) return null;
  const choices = (
    <>
      <LeaveLink to={menu.heading ?? room ?? "#/learn"} onLeave={menu.close}>
        {room && (menu.heading ?? room) === room ? KEPT_SEAT.back : SCHOOL.leave}
      </LeaveLink>
      {children}
    </>
  );
  return <BoutMenu kicker={kicker} close={menu.close} choices={choices} />;
}
