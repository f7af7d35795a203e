#pragma once

// Makes the running application speak the user's language.
void installLanguage();
