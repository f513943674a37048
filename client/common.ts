/**
 * What the shell shares with the parts that are fetched later. Each part imports all of it, or the
 * bundler would cut it into a file for every set of users, and each file costs a request.
 */

import "./link/clock";
import "./lobby/Afterwards";
import "./lobby/Invite";
import "./lobby/JoinFrame";
import "./lobby/Person";
import "./lobby/practice";
import "./lobby/Standings";
import "./ui/Bar";
import "./ui/Confetti";
import "./ui/fields";
import "./ui/Scrolling";
import "./ui/Sections";
